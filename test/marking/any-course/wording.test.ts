import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { whyNoMarking } from '../../../assignment/course-faults.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import type { Wording } from '../../../engine/index.ts';
import { examWording } from '../../../engine/report-wording.ts';
import { caseOf } from '../../../marking/cases/case.ts';
import { compareOutput } from '../../../marking/output/compare-output.ts';
import { readOutput } from '../../../marking/output/read-output.ts';
import { readerOf } from '../../../marking/output/reader/report-reader.ts';
import { anyWording } from '../../engine/any-rules.ts';
import { sized } from '../../support/size.ts';
import { printedBy, type Slip } from './program.ts';

// NOT, YES, TOTAL and TONE can be traced. VALID, FOUND, LEGAL and BOARD cannot.
const files = {
  name: 'one',
  board: 'NOTA\nEYTL\nSBCD\nFGHI\n',
  words: 'NOT\nVALID\nYES\nFOUND\nTOTAL\nNO\nLEGAL\nTONE\nBOARD\nNOT\nSUM\n',
};
const verdicts = [true, false, true, false, true, false, false, true, false, true, false];

function under(report: Partial<Wording>) {
  const course = resolveCourse({ report });
  const testCase = caseOf(files, { course });
  const print = (slip: Slip) => printedBy(slip, course, undefined, files);
  return {
    testCase,
    print,
    outcomeOf: (slip: Slip) => compareOutput(testCase, print(slip)).outcome,
    readLine: (line: string) => readerOf(testCase).readLine(line),
  };
}

const accepted = { valid: 'Accepted {word} ({score})\n', invalid: 'Rejected {word}\n' };
const wordings: Record<string, Partial<Wording>> = {
  'two words': accepted,
  'a phrase within the other': { valid: '{word} found\n', invalid: '{word} not found\n' },
  'a word within the other': { valid: 'legal: {word}\n', invalid: 'illegal: {word}\n' },
  'a sign': { valid: '+ {word}\n', invalid: '- {word}\n' },
  'a score alone': { valid: '{word} {score}\n', invalid: '{word}\n', total: 'TOTAL {total}\n' },
  'a score of 0': { valid: '{word}: {score}\n', invalid: '{word}: 0\n', total: 'Total: {total}\n' },
  'the score first': { valid: '{score} for {word}\n', invalid: 'none for {word}\n' },
  'digits and pattern characters': { valid: '[1] (.*) {word} ^{score}$\n', invalid: '[0] \\d+? {word}\n' },
  'another script': {
    board: '盤\n{board}\n',
    valid: '正解 {word} {score}点\n',
    invalid: '不正解 {word}\n',
    total: '合計 {total}\n',
  },
  'a bare word': { board: 'BOARD\n{board}\n', valid: '{word}\n', invalid: '', total: 'TOTAL\n{total}\n' },
  'nothing but words': { board: '', valid: '{word}\n', invalid: '', total: '' },
  'several lines round the verdicts': {
    board: 'Round 1\n---\n[{board}]\nWords:\n',
    total: '---\nYou got\n{total} of 99\nBye\n',
  },
  "the exam's words reversed": { valid: 'Invalid word: {word}.\n', invalid: 'Valid word: {word}.\n' },
};

const forms: Record<string, (text: string) => string> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'more spaces': (text) => text.replace(/[ \n]/g, ' $&'),
  'no final newline': (text) => text.trimEnd(),
  'lower case': (text) => text.toLowerCase(),
  'upper case': (text) => `${text.toUpperCase()}\n`,
  'full stops': (text) => `${text.replace(/(?<=[^.\n])\n/g, '.\n')}\n`,
  'debugging lines': (text) => `Reading the files...\n${text.replaceAll('\n', '\nchecking cell 3, i=2\n')}`,
};

describe.each(Object.entries(wordings))('a wording with %s', (_, wording) => {
  const { outcomeOf } = under(wording);

  it('takes right verdicts in another form as a matter of form', () => {
    expect(outcomeOf({})).toBe('match');
    for (const [name, edit] of Object.entries(forms)) expect(outcomeOf({ edit }), name).toBe('form');
  });

  it('takes any one reversed verdict as wrong, in every form', () => {
    for (const reversed of verdicts.keys()) {
      const verdict = (right: boolean, index: number) => right !== (index === reversed);
      // A short word that is accepted with no points may be printed just as a rejection is.
      if (outcomeOf({ verdict }) === 'match' && wording.invalid.endsWith('0\n')) continue;
      for (const [name, edit] of Object.entries(forms)) expect(outcomeOf({ verdict, edit }), name).toBe('wrong');
    }
  });

  it("does not take the exam's wording for a match", () => {
    expect(outcomeOf({ wording: examWording })).not.toBe('match');
  });
});

describe('a line that departs from the wording', () => {
  it.each<[Partial<Wording>, string, object | undefined]>([
    [accepted, 'Acepted TONE (1)', { word: 'TONE', valid: true, score: 1 }],
    [accepted, 'The word TONE is accepted, 1 point', { word: 'TONE', valid: true, score: 1 }],
    [accepted, 'Accepted TONE', { valid: true, score: Number.NaN }],
    [accepted, 'Rejected TONE (0)', { valid: false, score: 0 }],
    [accepted, 'Not accepted TONE (1)', { kind: 'unclear' }],
    [accepted, 'TONE accepted: false', { kind: 'unclear' }],
    [accepted, 'looking at TONE now', undefined],
    [wordings['a word within the other'], 'ilegal: TONE', { valid: false }],
    [wordings['a word within the other'], 'not legal: TONE', { kind: 'unclear' }],
    [wordings['a phrase within the other'], 'TONE notfound', { valid: false }],
    [wordings['a phrase within the other'], 'TONE never found', { kind: 'unclear' }],
    [{ valid: '{word} ok {score}\n', invalid: '{word} not ok\n' }, 'NO ok 0', { valid: true, score: 0 }],
    [wordings['a sign'], '* TONE', { kind: 'unclear' }],
    [wordings['a score alone'], 'TONE 0', { kind: 'unclear' }],
    [{ valid: '+ {word} {score}\n', invalid: '- {word}\n' }, '+ TONE', { kind: 'unclear' }],
    [{ valid: '+ {word} {score}\n', invalid: '- {word}\n' }, '- TONE 1', { kind: 'unclear' }],
  ])('under %j, %j', (wording, line, statement) => {
    expect(under(wording).readLine(line)).toEqual(statement && expect.objectContaining(statement));
  });

  it('may have lost its newline', () => {
    const edit = (text: string) => text.replace(/(?<=(?:Accepted|Rejected) .*)\n/g, '');
    expect(under(accepted).outcomeOf({ edit })).toBe('form');
  });
});

describe('under random wordings', () => {
  const pairs = [
    ['Accepted', 'Rejected'],
    ['found', 'not found'],
    ['legal', 'illegal'],
    ['YES', 'NO'],
    ['VALID', 'NOT VALID'],
    ['+', '-'],
    ['1', '0'],
    ['✓', '✗'],
    ['gültig', 'ungültig'],
    ['(.*)', '[^$]'],
    ['ok', ''],
    ['TOTAL', 'SUM'],
  ];
  const layouts = ['@ {word}', '{word} @', '@: "{word}".', 'Word {word} is @!', '{word}\t@'];
  const scored = ['#', '# {score}', '{score} #', '#, score: {score}.', '# ({score} pts)'];
  const pick = <T>(items: T[]) => fc.constantFrom(...items);
  const wording = fc
    .record({
      pair: pick(pairs),
      swapped: fc.boolean(),
      layout: pick(layouts),
      score: pick(scored),
      silent: pick([false, false, false, true]),
      board: pick(['', '{board}\n', 'BOARD\n{board}\n\n', 'Grid 1: {board}\nYES\n', '{board}']),
      total: pick(['', '{total}\n', 'TOTAL {total}\n', '\nTotal: {total}.', 'NOT\n{total} points in 1 game\nTONE\n']),
    })
    .map(({ pair, swapped, layout, score, silent, board, total }): Wording => {
      const [yes, no] = (swapped ? pair.toReversed() : pair).map((phrase) => layout.split('@').join(phrase).trim());
      return { board, valid: `${score.split('#').join(yes)}\n`, invalid: silent ? '' : `${no}\n`, total };
    });

  it('the right report reads back as it was meant, and reversed verdicts are wrong', () => {
    const property = fc.property(wording, (report) => {
      const { testCase, print, outcomeOf } = under(report);
      const read = readOutput(print({}), readerOf(testCase));
      const words = files.words.trim().split('\n');
      const meant = words.map((word, index) => ({ word, valid: verdicts[index] }));
      expect(read.verdicts).toMatchObject(meant.filter(({ valid }) => valid || report.invalid !== ''));
      expect(read.board).toBe(report.board === '' ? '' : 'NOTAEYTLSBCDFGHI');
      expect(read.total).toBe(report.total === '' ? undefined : 6);
      expect(outcomeOf({ edit: (text) => `${text}\n` })).toBe('form');
      expect(outcomeOf({ verdict: (right) => !right })).toBe('wrong');
    });
    fc.assert(property, { seed: 1, numRuns: sized(60, 2000) });
  });

  it('nothing throws, and a wording that cannot be marked has no outcome of form', () => {
    const property = fc.property(anyWording, (report) => {
      const { testCase } = under(report);
      const outcomeOf = (printed: Uint8Array) => compareOutput(testCase, printed).outcome;
      expect(outcomeOf(testCase.report)).toBe('match');
      const withBlankLine = outcomeOf(Buffer.concat([testCase.report, Buffer.from('\n')]));
      if (whyNoMarking(testCase.exercise.course).length > 0) expect(withBlankLine).toBe('wrong');
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
