import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareOutput } from '../../../marking/output/compare-output.ts';
import { sample, smallCase } from '../exam.ts';

const textOf = ({ report }: { report: Uint8Array }) => Buffer.from(report).toString();
const report = textOf(sample);
const differencesIn = (printed: string, testCase = sample) => compareOutput(testCase, Buffer.from(printed)).differences;

const actor = 'Valid word: ACTOR, score: 2.';
const misscored = 'Valid word: ACTOR, score: 3.';

it.each([
  ['a missing verdict', report.replace('Invalid word: IS.\n', ''), [[9, 'Invalid word: IS.', null]]],
  ['a missing blank line', report.replace('\n\n', '\n'), [[2, '', null]]],
  ['a missing row', report.replace('I H A M\n', ''), [[4, 'I H A M', null]]],
  ['a wrong row', report.replace('I H A M', 'I H A X'), [[4, 'I H A M', 'I H A X']]],
  ['another title', report.replace('Boggle board', 'The grid'), [[1, 'Boggle board:', 'The grid:']]],
  ['a prompt', `Reading the files\n${report}`, [[1, null, 'Reading the files']]],
  ['a repeated verdict', report.replace(actor, `${actor}\n${actor}`), [[12, null, actor]]],
  ['a cut word', report.replace('ACTOR', 'ACTO'), [[11, actor, 'Valid word: ACTO, score: 2.']]],
  ['a verdict in unknown words', report.replace(actor, 'ACTOR: yes'), [[11, actor, 'ACTOR: yes']]],
  ['a word that keeps its newline', report.replace('IS.', 'IS\n.'), [[9, 'Invalid word: IS.', 'Invalid word: IS\\n.']]],
  [
    'a wrong score after a missing verdict',
    report.replace(actor, misscored).replace(/.*MADE.*\n/, ''),
    [
      [10, 'Valid word: MADE, score: 1.', null],
      [11, actor, misscored],
    ],
  ],
] as const)('shows %s, and no other line', (_, printed, differences) => {
  expect(differencesIn(printed)).toEqual(differences.map(([line, expected, printed]) => ({ line, expected, printed })));
});

it('shows a missing board as missing lines, the rows first', () => {
  const differences = differencesIn(report.slice(report.indexOf('Valid')));
  expect(differences.map(({ expected }) => expected)).toEqual([
    'B S P L',
    'I H A M',
    'R C E D',
    'N O T F',
    'Boggle board:',
  ]);
  expect(differences.map(({ printed }) => printed)).toEqual(Array(5).fill(null));
});

it('shows the message of a program that gave up', () => {
  expect(differencesIn('Cannot open the file\n')[0].printed).toBe('Cannot open the file');
});

it('shows where a program that crashed had got to', () => {
  const printed = Buffer.from(report.slice(0, report.indexOf(actor)));
  const { differences } = compareOutput(sample, printed, { kind: 'crash', detail: 'aborted' });
  expect(differences[0]).toEqual({ line: 11, expected: actor, printed: null });
});

const forms: Record<string, (text: string) => string> = {
  'trailing spaces': (text) => text.replaceAll('\n', ' \n'),
  'carriage returns': (text) => text.replaceAll('\n', '\r\n'),
  'double spacing': (text) => text.replaceAll('\n', '\n\n'),
  'no blank lines': (text) => text.replaceAll('\n\n', '\n'),
  'no newline after a verdict': (text) => text.replaceAll('.\n', '.'),
  'lower case': (text) => text.toLowerCase(),
  'a board on one line': (text) => text.replace(/(?<= [A-Z])\n(?=[A-Z] )/g, ' '),
  'debugging lines': (text) => text.replace(/^(?:Valid|Invalid) word: (\w+)/gm, 'checking $1\n$&'),
  'a running total': (text) => text.replace(/^(?:Valid|Invalid)/gm, 'total so far 0\n$&'),
};

it.each(Object.entries(forms))('puts a wrong score and a wrong total ahead of %s', (_, form) => {
  const [first, second] = differencesIn(form(report.replace(actor, misscored).replace(/\d+\.\n$/, '99.\n')));
  expect(first).toMatchObject({ line: 11, expected: actor, printed: expect.stringMatching(/actor, score: 3/i) });
  expect(second.printed).toMatch(/total score: 99/i);
});

it('finds the one wrong line at the end of a megabyte of trailing spaces', () => {
  const long = smallCase('long', 'BSPL IHAM RCED NOTF', `${'is '.repeat(55_000)}actor`);
  const [first] = differencesIn(forms['trailing spaces'](textOf(long).replace(actor, misscored)), long);
  expect(first).toEqual({ line: 55_008, expected: actor, printed: `${misscored}·` });
});

it('shows just the verdicts that were left out, in any form', () => {
  const words = Array.from({ length: 700 }, (_, index) =>
    `X${index.toString(26).replace(/\d/g, (n) => 'QRSTUVWXYZ'[Number(n)])}`.toUpperCase(),
  );
  const long = smallCase('long', 'BSPL IHAM RCED NOTF', words.join(' '));
  const leftOut = fc.subarray(words, { minLength: 1, maxLength: 4 });
  const property = fc.property(leftOut, fc.constantFrom(...Object.values(forms)), (skipped, form) => {
    const lines = skipped.map((word) => `Invalid word: ${word}.`);
    const printed = textOf(long)
      .split('\n')
      .filter((line) => !lines.includes(line));
    const differences = differencesIn(form(printed.join('\n')), long);
    expect(differences.slice(0, lines.length).map(({ expected }) => expected)).toEqual(lines);
    expect(differences.slice(0, lines.length).map(({ printed }) => printed)).toEqual(lines.map(() => null));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
