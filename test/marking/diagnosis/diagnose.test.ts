import { describe, expect, it } from 'vitest';
import type { Case } from '../../../marking/cases/case.ts';
import { diagnoser } from '../../../marking/diagnosis/diagnose.ts';
import { examOf, exited, sample, smallCase } from '../exam.ts';

type Place = [number, number];
const plain = {
  boardCase: (text: string) => text.toUpperCase(),
  wordCase: (text: string) => text.toUpperCase(),
  read: (words: string[]) => words,
  shortest: 3,
  near: (a: Place, b: Place) => Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1,
  once: (word: string) => new Set(word).size === word.length,
  also: (_word: string, _board: string) => true,
  scores: [0, 0, 0, 1, 1, 2, 3, 5, 11],
  total: (scores: number[]) => scores.reduce((a, b) => a + b, 0),
  print: (report: string) => report,
};

/** A student's program, written without the models. It relies on the exam's unique letters. */
const student = (slips: Partial<typeof plain>) => (testCase: Case) => {
  const { boardCase, wordCase, read, shortest, near, once, also, scores, total, print } = { ...plain, ...slips };
  const board = boardCase(testCase.board).replaceAll('\n', '');
  const place = (letter: string): Place => [board.indexOf(letter) >> 2, board.indexOf(letter) % 4];
  const traces = (word: string) =>
    [...word].every((letter, i) => board.includes(letter) && (i === 0 || near(place(word[i - 1]), place(letter))));
  const verdicts = read(wordCase(testCase.words).trimEnd().split('\n')).map((word) => {
    const valid = word.length >= shortest && once(word) && traces(word) && also(word, board);
    const score = valid ? scores[Math.min(word.length, 8)] : 0;
    return { score, line: valid ? `Valid word: ${word}, score: ${score}.\n` : `Invalid word: ${word}.\n` };
  });
  const rows = boardCase(testCase.board).replace(/\w(?=\w)/g, '$& ');
  const lines = verdicts.map(({ line }) => line).join('');
  return exited(
    print(`Boggle board:\n\n${rows}\n${lines}\nTotal score: ${total(verdicts.map(({ score }) => score))}.\n`),
  );
};

const noDiagonals = { near: (a: Place, b: Place) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) <= 1 };
const reuses = { once: () => true };
const sevenScoresFour = { scores: [0, 0, 0, 1, 1, 2, 3, 4, 11] };
const trailingSpaces = { print: (report: string) => report.replace(/^(\w \w \w \w)$/gm, '$1 ') };
const upperBut = (kept: string) => (text: string) =>
  text.replace(/[a-z]/g, (c) => (kept.includes(c) ? c : c.toUpperCase()));
const keepsNewlines = (report: string) => report.replace(/(word: \w+)/g, '$1\n');
const noElse = { print: (report: string) => report.replace(/^Valid word: (\w+).*\n/gm, '$&Invalid word: $1.\n') };
const idsOn = (cases: Case[], slips: Partial<typeof plain>) =>
  diagnoser(cases)(cases.map(student(slips))).map(({ id }) => id);

describe('on a generated exam', () => {
  const cases = examOf(7);
  const diagnose = diagnoser(cases);

  it.each<[string, Partial<typeof plain>, string[]]>([
    ['no mistake', {}, []],
    [
      'three mistakes in tracing',
      { ...noDiagonals, ...reuses, shortest: 2 },
      ['min-length', 'no-diagonals', 'reuses-cells'],
    ],
    ['wrong verdicts in the wrong form', { ...reuses, ...trailingSpaces }, ['format', 'reuses-cells']],
    ['a limit that no list has', { read: (words) => words.slice(0, 37) }, ['word-limit']],
    ['a cut that no list has', { read: (words) => words.map((word) => word.slice(0, 13)) }, ['long-word']],
    [
      'a kind of reuse that no list has',
      { once: (word) => new Set(word).size === word.length || word.length === 5 },
      ['reuses-cells'],
    ],
    ['a wrong score, which the total only follows', sevenScoresFour, ['scoring']],
    ['a sum that no list has', { total: (scores) => 7 * plain.total(scores) }, ['total']],
    ['a cell that it cannot find', { also: (word, board) => !word.includes(board[9]) }, ['unexplained']],
    [
      'a z missed in words, and two more',
      { wordCase: upperBut('z'), ...reuses, shortest: 2 },
      ['letter-case', 'min-length', 'reuses-cells'],
    ],
    ['newlines kept, and right verdicts', { print: keepsNewlines }, ['format']],
    [
      'newlines kept, and a fault of form besides',
      { also: () => false, print: (report) => keepsNewlines(trailingSpaces.print(report)) },
      ['format', 'unexplained'],
    ],
    ['words out of order', { read: (words) => words.toReversed() }, ['unexplained']],
    ['no output', { print: () => '' }, ['unexplained']],
    ['no board', { print: (report) => report.replace(/^\w \w.*\n/gm, '') }, ['no-board']],
    ['a board in a form of its own', { print: (report) => report.replace(/^\w \w/gm, 'Row: $&') }, ['unexplained']],
    ['no total', { print: (report) => report.replace(/Total.*\n/, '') }, ['no-total']],
    ['a total under another name', { print: (report) => report.replace('Total score', 'Sum') }, ['unexplained']],
    ['a total before the board', { print: (report) => report.replace(/(.*)(Total.*)/s, '$2$1') }, ['unexplained']],
    [
      'no board and no total',
      { print: (report) => report.replace(/^(\w \w|Total).*\n/gm, '') },
      ['no-board', 'no-total'],
    ],
    [
      'the first word skipped, and no diagonals',
      { read: (words) => words.slice(1), ...noDiagonals },
      ['first-word', 'no-diagonals'],
    ],
    [
      'the first word skipped, and the last one repeated',
      { read: (words) => [...words.slice(1), ...words.slice(-1)] },
      ['first-word', 'last-word'],
    ],
    ['no check of adjacency or reuse', { near: () => true, ...reuses }, ['loose-adjacency', 'reuses-cells']],
    ['one report for every case', { print: () => Buffer.from(sample.report).toString() }, ['same-report']],
    ['the board alone', { print: (report) => report.replace(/^(Valid|Invalid|Total).*\n/gm, '') }, ['unexplained']],
    [
      'a known mistake beside an unknown one',
      { ...sevenScoresFour, also: (word) => !word.includes('E') },
      ['scoring', 'unexplained'],
    ],
  ])('diagnoses a program with %s', (_, slips, ids) => {
    const diagnoses = diagnose(cases.map(student(slips)));
    expect(diagnoses.map(({ id }) => id).sort()).toEqual(ids);
    expect(JSON.parse(JSON.stringify(diagnoses))).toEqual(diagnoses);
    for (const { summary, message } of diagnoses) {
      expect(summary).not.toMatch(/[A-Z]{2}|"|\d\d-/);
      expect(message.startsWith(summary.slice(0, -1))).toBe(true);
      expect(message).toMatch(/^Your program (?!.*\b[Yy]our?\b)/);
      expect(message).not.toContain('printed an empty line');
    }
  });

  it.each<[string, string, Partial<typeof plain>]>([
    ['format', 'leaves out the newline at the end', { print: (report) => report.trimEnd() }],
    ['format', 'prints a space', trailingSpaces],
    ['format', 'ends lines with \\r\\n', { print: (report) => report.replaceAll('\n', '\r\n') }],
    [
      'format',
      'prints a space at the end of a line and ends lines with',
      { print: (report) => report.replaceAll('\n', ' \r\n') },
    ],
    ['format', 'prints extra text after the report:', { print: (report) => `${report}Press any key...` }],
    ['format', 'has the wrong punctuation in the total', { print: (report) => report.slice(0, -2) }],
    ['format', 'prints extra lines that are not part of the report:', { print: (report) => `Loading... \n${report}` }],
    ['format', 'prints extra text after the report:', { print: (report) => `${report}Goodbye!\r\n` }],
    [
      'format',
      'leaves out a blank line: it left out an empty line',
      { print: (report) => report.replace('\n\n', '\n') },
    ],
    ['format', 'prints an extra blank line:', { print: (report) => `\n${report}` }],
    ['format', 'leaves out the title:', { print: (report) => report.replace('Boggle board:\n', '') }],
    ['format', 'misspells or rewords a verdict:', { print: (report) => report.replaceAll('Invalid', 'Invaild') }],
    ['format', 'has the wrong capital letters in the title:', { print: (report) => report.replace('board', 'Board') }],
    ['format', "has the wrong spacing in the board's rows:", { print: (report) => report.replace(/\b(\w) /g, '$1') }],
    ['first-word', 'skips the first word: it printed nothing for', { read: (words) => words.slice(1) }],
    [
      'no-board',
      'does not print the board: it left out "',
      { print: (report) => report.replace(/^.*?\n\n.*?\n\n/s, '') },
    ],
    [
      'no-total',
      'does not always print the total:',
      { print: (report) => report.replace(/Total score: \d*[02468]\.\n/, '') },
    ],
    ['unexplained', 'prints nothing:', { print: () => '' }],
    ['unexplained', 'it printed "No such file" in place of', { print: () => 'No such file\n' }],
    ['letter-case', 'does not upper-case the letter a in words:', { wordCase: upperBut('a') }],
    ['letter-case', 'does not upper-case the letter z in words:', { wordCase: upperBut('z') }],
    ['letter-case', 'does not upper-case the letter a on the board:', { boardCase: upperBut('a') }],
    ['letter-case', 'does not upper-case the letter z on the board:', { boardCase: upperBut('z') }],
    ['letter-case', 'prints some letters of words', { print: (report) => report.replace(/(?<=word: \w*)Z/g, 'z') }],
    [
      'letter-case',
      'prints some letters of the board',
      { print: (report) => report.replace(/(?<!word: )\bZ\b/g, 'z') },
    ],
    ['unexplained', 'keeps the newline at the end of each word', { also: () => false, print: keepsNewlines }],
    ['rejects-all', 'rejects every word: it rejected', { also: () => false }],
    ['unexplained', 'rejects some valid words, in a way that', { also: (word, board) => !word.includes(board[9]) }],
    ['unexplained', 'it printed two verdicts for', noElse],
  ])('says only %s, with "%s" (%#)', (id, sentence, slips) => {
    expect(diagnose(cases.map(student(slips)))).toMatchObject([{ id, message: expect.stringContaining(sentence) }]);
  });

  it('names three mistakes at most, and the form', () => {
    const attempts = cases.map(student({ ...noDiagonals, ...reuses, ...sevenScoresFour, ...trailingSpaces }));
    const idsOf = (some) => diagnose(some).map(({ id }) => id);
    expect(idsOf(attempts)).toEqual(['no-diagonals', 'reuses-cells', 'scoring', 'format']);

    const alsoHangs = attempts.map((attempt) => ({ ...attempt, ending: { kind: 'timeout' } }));
    expect(idsOf(alsoHangs)).toEqual(['timeout', 'no-diagonals', 'reuses-cells', 'format', 'unexplained']);
  });

  it('takes no evidence from an attempt that crashed, and says what sets it apart', () => {
    const crash = { printed: Buffer.from('Boggle board:\n'), ending: { kind: 'crash', detail: 'aborted' } as const };
    const attempts = cases.map((each) => (each.name.endsWith('long-list') ? crash : student(reuses)(each)));
    const [first, ...rest] = diagnose(attempts);
    expect(first.summary).toBe('Your program crashes (aborted).');
    const longestSurvived = cases.map(({ result }) => result.words.length).sort((a, b) => b - a)[1];
    expect(first.message).toContain(
      `died on the case 24-long-list, and only on cases with a list of more than ${longestSurvived} words`,
    );
    expect(rest.map(({ id }) => id)).toEqual(['reuses-cells']);
  });

  it('takes evidence from a report that was whole before the crash', () => {
    const ending = { kind: 'crash', detail: 'aborted' } as const;
    const attempts = cases.map((each) => ({ ...student(noDiagonals)(each), ending }));
    expect(diagnose(attempts).map(({ id }) => id)).toEqual(['crash', 'no-diagonals']);
  });
});

describe("on an instructor's few cases", () => {
  it('gives the shortest example, with its board and cells', () => {
    const cases = [smallCase('one', 'bsPL IhAm rceD nOTf', 'BSP bSpL irno MADE mashed bhe rhp fdml')];
    expect(diagnoser(cases)(cases.map(student(noDiagonals)))).toEqual([
      {
        id: 'no-diagonals',
        message: 'Your program never moves diagonally: it rejected BHE, where B and H touch at a corner.',
        summary: 'Your program never moves diagonally.',
        example: {
          case: 'one',
          board: ['BSPL', 'IHAM', 'RCED', 'NOTF'].map((row) => [...row]),
          word: 'BHE',
          cells: [0, 1, 2].map((n) => [n, n]),
          expected: 'Valid word: BHE, score: 1.',
          printed: 'Invalid word: BHE.',
        },
      },
    ]);
  });

  it('names nothing when two mistakes would print the same', () => {
    expect(idsOn([sample], { read: (words) => words.slice(0, -1) })).toEqual(['unexplained']);
  });

  it("trusts a stored report that the case's result disagrees with", () => {
    const stored = { ...smallCase('one', 'BSPL IHAM RCED NOTF', 'LAP'), report: sample.report };
    const diagnose = diagnoser([stored]);
    expect(diagnose([student({})(sample)])).toEqual([]);
    expect(diagnose([student(noDiagonals)(sample)]).map(({ id }) => id)).toEqual(['unexplained']);
  });

  it('does not take a forgotten else for a repeated last word', () => {
    expect(idsOn([smallCase('one', 'BSPL IHAM RCED NOTF', 'BLT LAP')], noElse)).toEqual(['unexplained']);
  });

  it('does not blame a direction that fits one rejected word by chance', () => {
    const cases = [smallCase('one', 'BSPL IHAM RCED NOTF', 'BSP IHA BIR NRI')];
    const [diagnosis, ...rest] = diagnoser(cases)(cases.map(student({ also: (word) => !word.includes('N') })));
    expect([diagnosis.id, diagnosis.example.word, rest]).toEqual(['unexplained', 'NRI', []]);
  });

  it('does not say that every word is rejected on the evidence of two', () => {
    expect(idsOn([smallCase('one', 'BSPL IHAM RCED NOTF', 'LAP MADE')], { also: () => false })).toEqual([
      'unexplained',
    ]);
  });

  it('does not take a running total for a wrong table', () => {
    let running = 0;
    const print = (report: string) =>
      report.replace(/(?<=, score: )\d+/g, (score) => {
        running += Number(score);
        return String(running);
      });
    expect(idsOn([sample], { print })).toEqual(['unexplained']);
  });

  it.each([
    smallCase('a Qu tile', 'QuITE ABCD FGHJ KLMN', 'quit bad'),
    smallCase('a large board', 'ABCDEF GHIJKL MNOPQR STUVWX YZABCD EFGHIJ', 'abc ace'),
    smallCase('a hard word', 'AAAA AAAA AAAA AAAB', 'AAA AAAAAAAAAAAAAAAB AAAAAAAAAAAAAAAAB'),
    smallCase('odd words', 'BSPL IHAM RCED NOTF', "don't café b4 lap"),
  ])('never passes over a wrong verdict with $name', (testCase) => {
    const diagnose = diagnoser([testCase]);
    const report = Buffer.from(testCase.report).toString();
    expect(diagnose([exited(report)])).toEqual([]);
    expect(diagnose([exited(report.replaceAll('\n', '\r\n'))]).map(({ id }) => id)).toEqual(['format']);
    const wrong = report.replace(/Valid word: (\w+), score: 1/, 'Invalid word: $1');
    expect(diagnose([exited(wrong)]).map(({ id }) => id)).toEqual(['unexplained']);
  });
});
