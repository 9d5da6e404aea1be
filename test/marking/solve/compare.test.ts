import { describe, expect, it } from 'vitest';
import { seededRandom, shuffle } from '../../../engine/index.ts';
import type { Outcome } from '../../../marking/output/compare-output.ts';
import { compareAttempt } from '../../../marking/tasks/compare-attempt.ts';
import { caseFor } from '../../../marking/tasks/grade-pair.ts';
import { exerciseOf, markedCourse, solveCourse } from './marked-course.ts';
import { anyRectangle } from './slips.ts';

const WORDS = 'A AT ACT BOARD CAT CATS DOG DONE I IT QAT QUIT SAT SCORE SCAT TACT TAT TOO TOTAL'.split(' ');

function comparer(board: string, given: Parameters<typeof solveCourse>[0] = {}, words = '') {
  const course = solveCourse({ ...given, game: { ...anyRectangle, ...given.game } });
  const testCase = caseFor({ name: 'case', board, words }, exerciseOf(course, WORDS));
  return (printed: string | Uint8Array) => compareAttempt(testCase, Buffer.from(printed));
}

describe('found words in the usual wording', () => {
  // C A T   spells CAT, CATS and SAT.
  // X X S
  const compare = comparer('CAT\nXXS\n');
  const head = 'Boggle board:\n\nC A T\nX X S\n\n';
  const lines = (...words: string[]): string => words.map((word) => `Valid word: ${word}, score: 1.\n`).join('');
  const right = `${head}${lines('SAT', 'CATS', 'CAT')}\nTotal score: 3.\n`;

  it.each<[string, string | Uint8Array, Outcome]>([
    ['another order', right, 'match'],
    ['words in lower case', right.replace('CATS', 'cAts'), 'match'],
    ['a space after each row', right.replace(/ [TS]\n/g, (end) => end.replace('\n', ' \n')), 'form'],
    ['rows with no spaces', right.replace('C A T\nX X S', 'CAT\nXXS'), 'form'],
    ['a board in lower case', right.replace('C A T', 'c a t'), 'form'],
    ['no title', right.replace('Boggle board:\n\n', ''), 'form'],
    ['CRLF', right.replaceAll('\n', '\r\n'), 'form'],
    ['UTF-16', Buffer.from(`\uFEFF${right}`, 'utf16le'), 'form'],
    ['no last newline', right.trimEnd(), 'form'],
    ['debugging lines', right.replaceAll('Valid', 'trying TACT\nValid'), 'form'],
    ['another wording', right.replace(/Valid word: (\w+), score: 1./g, '$1 is worth 1 point'), 'form'],
    ['no newline after a word', right.replaceAll('1.\n', '1.'), 'form'],
    ['another label for the total', right.replace('Total score: 3.', 'You got 3 points'), 'form'],
    ['a word twice', right.replace('\nTotal', `${lines('cat')}\nTotal`), 'wrong'],
    ['a missed word', right.replace(lines('SAT'), ''), 'wrong'],
    ['a wrong score', right.replace('SAT, score: 1', 'SAT, score: 2'), 'wrong'],
    ['no scores', right.replaceAll(', score: 1', ''), 'wrong'],
    ['a wrong total', right.replace('3.', '4.'), 'wrong'],
    ['no total', right.replace(/\nTotal.*\n/, ''), 'wrong'],
    ['a wrong board', right.replace('X X S', 'X Y S'), 'wrong'],
    ['every word rejected', right.replaceAll('Valid', 'Invalid'), 'wrong'],
    ['nothing', '', 'wrong'],
    ['megabytes after the report', right + 'x\n'.repeat(2_000_000), 'wrong'],
  ])('judges %s', (_, printed, outcome) => {
    const comparison = compare(printed);
    expect(comparison.outcome).toBe(outcome);
    expect(comparison.differences.length > 0).toBe(outcome !== 'match');
  });

  it('shows a missed word, where it lies, and then the total', () => {
    expect(compare(`${head}${lines('CAT', 'CATS')}\nTotal score: 2.\n`).differences).toEqual([
      {
        line: 8,
        expected: 'Valid word: SAT, score: 1.',
        printed: null,
        why: 'The program missed SAT, which lies at (row,column) (2,3) (1,2) (1,3).',
        cells: [
          [1, 2],
          [0, 1],
          [0, 2],
        ],
      },
      { line: 9, expected: 'Total score: 3.', printed: 'Total score: 2.' },
    ]);
  });

  it('shows one extra line as one difference', () => {
    expect(compare(`Solving\n${right}`).differences).toEqual([{ line: 1, expected: null, printed: 'Solving' }]);
  });
});

describe('a word that is wrongly claimed', () => {
  const report = { board: '', valid: '{word}\n', total: '' };
  it.each([
    ['CAT\nXXS\n', 'CATX', 'which is not in the dictionary', '00 01 02 11'],
    ['CAT\nXXS\n', 'ZZZZ', 'which is not in the dictionary', ''],
    ['CAT\nXXS\n', 'AT', 'which has only 2 letters where 3 are needed', '01 02'],
    ['CAT\nXXS\n', 'DOG', 'though D is not on the board', ''],
    ['CAT\nXXS\n', 'ACT', 'though no T touches the C at the end of AC', '01 00 02'],
    ['CAT\nXXS\n', 'TAT', 'which uses the T in row 1, column 3 twice', '02 01 02'],
    ['TO\n', 'TOO', 'which uses the O in row 1, column 2 twice', '00 01 01'],
    ['QAT\n', 'QAT', 'though the only Q is part of the Qu tile', ''],
  ])('on %j, %s is explained', (board, word, clause, cells) => {
    const [first] = comparer(board, { report })(`${word}\n`).differences;
    expect(first?.why).toBe(`The program listed ${word}, ${clause}.`);
    expect(first?.cells?.map((cell) => cell.join('')).join(' ')).toBe(cells);
  });

  it('may not stay in a cell even where cells can be used again', () => {
    const [first] = comparer('TO\n', { report, game: { reuseCells: true } })('TOO\n').differences;
    expect(first?.why).toBe('The program listed TOO, which would have to stay on the one O.');
  });

  it('may be one that the list has scored', () => {
    const compare = comparer(
      'CAT\nXXS\n',
      { task: 'both', report: { board: '', missed: '{word}\n', missedTotal: '' } },
      'cat\n',
    );
    const list = 'Valid word: CAT, score: 1.\n\nTotal score: 1.\n';
    expect(compare(`${list}SAT\nCATS\n`).outcome).toBe('match');
    expect(compare(`${list}SAT\nCAT\nCATS\n`).differences[0]?.why).toContain('the list of words had already scored');
  });
});

describe('lines that look like words', () => {
  const duke = { board: '{board}\n', valid: '{word}\n', total: '' };
  it.each<[string, string, Parameters<typeof solveCourse>[0], string, Outcome]>([
    ['one-letter rows', 'A\nT\nI\n', { report: duke, game: { minLength: 1 } }, 'A\nT\nI\nI\nIT\nAT\nA\n', 'match'],
    [
      'the same with CRLF',
      'A\nT\nI\n',
      { report: duke, game: { minLength: 1 } },
      'A\r\nT\r\nI\r\nI\r\nIT\r\nAT\r\nA\r\n',
      'form',
    ],
    [
      'a row in place of a word',
      'A\nT\nI\n',
      { report: duke, game: { minLength: 1 } },
      'A\nT\nI\nIT\nAT\nA\n',
      'wrong',
    ],
    ['a row that is a word', 'CAT\n', { report: duke }, 'CAT\nCAT\n', 'form'],
    ['a word with no board', 'CAT\n', { report: duke }, 'CAT\n', 'wrong'],
    ['a board with no words', 'XX\n', { report: duke }, 'X X\n', 'match'],
    ['a remark on a board with no words', 'XX\n', { report: duke }, 'X X\nNo words found.\n', 'form'],
    ['a remark that is a word of the board', 'DONE\n', { report: duke }, 'D O N E\nDONE\nDone\n', 'form'],
    ['a count', 'CATS\n', { report: duke }, 'C A T S\nCAT\nCATS\n2\n', 'form'],
    ['a printed set', 'CATS\n', { report: duke }, 'C A T S\nWords: [CATS, CAT]\n', 'form'],
    ['a label before the first word', 'CATS\n', { report: duke }, 'C A T S\nFound: CATS\nCAT\n', 'form'],
    [
      'the word TOTAL',
      'TOTAL\n',
      { report: { board: '', valid: '{word} {score}\n', total: 'TOTAL {total}\n' } },
      'TOTAL 2\nTOTAL 2\n',
      'match',
    ],
    [
      'TOTAL with other spacing',
      'TOTAL\n',
      { report: { board: '', valid: '{word} {score}\n', total: 'TOTAL {total}\n' } },
      'TOTAL  2\nTOTAL  2\n',
      'form',
    ],
    [
      'the word SCORE',
      'SCORE\n',
      { report: { board: '', valid: '{word}: {score}\n', total: 'Score: {total}' } },
      'score: 2\nScore: 2',
      'match',
    ],
    [
      'the word BOARD',
      'BOARD\n',
      { report: { ...duke, board: 'BOARD\n{board}\n' } },
      'BOARD\nB O A R D \nBOARD\n',
      'form',
    ],
    [
      'a title with no BOARD after it',
      'BOARD\n',
      { report: { ...duke, board: 'BOARD\n{board}\n' } },
      'BOARD\nB O A R D\n',
      'wrong',
    ],
    [
      'a wording that ends mid-line',
      'CATS\n',
      { report: { ...duke, board: '[{board}]\nWords: ' } },
      '[C A T S]\nWords: CATS\nCAT\n',
      'match',
    ],
    ['the Qu tile as Qu', 'QIT\n', { report: duke }, 'Qu I T\nQUIT\n', 'form'],
    ['the Qu tile as Q', 'QIT\n', { report: duke }, 'Q I T\nQUIT\n', 'wrong'],
  ])('reads %s', (_, board, given, printed, outcome) => {
    expect(comparer(board, given)(printed).outcome).toBe(outcome);
  });
});

describe.each([
  ['the usual wording', {}],
  ['bare words', { board: '{board}\n', valid: '{word}\n', total: '{total}\n' }],
])('in %s', (_, report) => {
  const { cases, attemptsOf, markAttempts } = markedCourse({ game: { ...anyRectangle, minLength: 1 }, report });
  const random = seededRandom(7);
  const right = attemptsOf({ words: (found) => shuffle(found, random) });

  it('any order is a match', () => {
    expect(markAttempts(right)).toMatchObject({ points: 100, ids: [], outcomes: cases.map(() => 'match') });
  });

  it('one changed character costs marks, and gets a diagnosis', () => {
    for (let round = 0; round < 60; round++) {
      const index = Math.floor(random() * cases.length);
      const text = Buffer.from(right[index]?.printed ?? []).toString();
      const at = Math.floor(random() * text.length);
      const printed = Buffer.from(text.slice(0, at) + ['', '#', '\n\n', '77'][round % 4] + text.slice(at + 1));
      const { points, ids, outcomes } = markAttempts(
        right.with(index, { printed, ending: { kind: 'exited', code: 0 } }),
      );
      expect([outcomes[index] === 'match', points === 100, ids.length === 0], `${printed}`).toEqual([
        false,
        false,
        false,
      ]);
    }
  });
});

describe('a list and missed words that differ only in punctuation', () => {
  const report = {
    board: '',
    valid: '+{word}\n',
    invalid: '-{word}\n',
    total: '',
    missed: '{word}\n',
    missedTotal: '',
  };
  // The board spells CAT, CATS and SAT.
  const compare = comparer('CAT\nXXS\n', { task: 'both', report }, 'CAT\nDOG\n');

  it.each<[string, Outcome]>([
    ['+CAT\n-DOG\nCATS\nSAT\n', 'match'],
    ['+CAT\n-DOG\nSAT\nCATS\n', 'match'],
    ['+CAT\n-DOG\nSAT\n', 'wrong'],
    ['+CAT\n+DOG\nCATS\nSAT\n', 'wrong'],
  ])('are told apart in %j', (printed, outcome) => {
    expect(compare(printed).outcome).toBe(outcome);
  });
});
