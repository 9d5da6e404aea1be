import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { check, readBoard, readWords } from '../../../engine/index.ts';
import { caseOf } from '../../../marking/cases/case.ts';
import { compareOutput, expectedOf } from '../../../marking/output/compare-output.ts';

const report = `Boggle board:

B S P L
I H A M
R C E D
N O T F

Valid word: LAP, score: 1.
Invalid word: IS.
Valid word: ACTOR, score: 2.
Invalid word: VALID.
Invalid word: WORD.
Invalid word: TOTAL.

Total score: 3.
`;
const board = 'BSPL\nIHAM\nRCED\nNOTF\n';
const caseWith = (words: string) => caseOf({ name: 'one', board, words });
const expected = caseWith('lap\nis\nactor\nvalid\nword\ntotal\n');
const bytes = (text: string) => Buffer.from(text, 'latin1');
const compare = (printed: string) => compareOutput(expected, bytes(printed));

const forms: Record<string, (text: string) => string> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'trailing spaces': (text) => text.replaceAll('\n', ' \n'),
  'no final newline': (text) => text.trimEnd(),
  'no blank lines': (text) => text.replaceAll('\n\n', '\n'),
  'no full stops': (text) => text.replaceAll('.', ''),
  'no newline after a verdict': (text) => text.replaceAll('.\n', '.'),
  'lower case': (text) => text.toLowerCase(),
  'no title': (text) => text.replace('Boggle board:', ''),
  'unspaced rows': (text) => text.replace(/\b([A-Z]) /g, '$1'),
  'a misspelling': (text) => text.replaceAll('Invalid', 'Invaild'),
  'a debugging line about a word that looks like a verdict': (text) => text.replace('Valid', 'Checking VILD\nValid'),
  'a prompt': (text) => `Reading the files...\n${text}`,
  'a word that keeps its newline': (text) => text.replaceAll(',', '\n,'),
  'a score of 0 for invalid words': (text) => text.replace(/(Invalid.*)\./g, '$1, score: 0.'),
  'other wording': (text) => text.replace(/Valid word: (\w+), score: (\d+)/g, '$1 is valid ($2 points)'),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').toString('latin1'),
};

const faults: Record<string, (text: string) => string> = {
  'a word wrongly rejected': (text) => text.replace('Valid word: LAP, score: 1.', 'Invalid word: LAP.'),
  'a word wrongly accepted': (text) => text.replace('Invalid word: IS.', 'Valid word: IS, score: 0.'),
  'a negated verdict': (text) => text.replace('Valid word: LAP', 'Not valid word: LAP'),
  'a wrong score': (text) => text.replace('score: 2', 'score: 3'),
  'a fractional score': (text) => text.replace('score: 2', 'score: 2.5'),
  'a missing score': (text) => text.replace(', score: 2', ''),
  'a negative total': (text) => text.replace('score: 3', 'score: -3'),
  'two totals': (text) => `${text}Total score: 4.\n`,
  'no total': (text) => text.replace('Total score: 3.', ''),
  'a wrong board letter': (text) => text.replace('T F', 'T G'),
  'an extra board letter': (text) => text.replace('T F', 'T F F'),
  'no board': (text) => text.slice(text.indexOf('Valid')),
  'a cut word': (text) => text.replace('ACTOR', 'ACTO'),
  'a skipped word': (text) => text.replace('Invalid word: IS.\n', ''),
  'a repeated word': (text) => text.replace('Invalid word: TOTAL.\n', '$&$&'),
  'an empty word': (text) => text.replace('Invalid word: TOTAL.\n', '$&Invalid word: .\n'),
  'both verdicts for a word': (text) => text.replace('Invalid word: IS.', '$& Valid word: IS, score: 1.'),
};

describe('compareOutput', () => {
  it('matches only the exact bytes', () => {
    expect(compare(report)).toEqual({ outcome: 'match', differences: [] });
  });

  it.each(Object.entries(forms))('calls right verdicts with %s a matter of form', (_, form) => {
    const { outcome, differences } = compare(form(report));
    expect(outcome).toBe('form');
    expect(differences[0].printed).not.toBe(differences[0].expected);
  });

  it.each(Object.entries(faults))('calls %s wrong in every form', (_, fault) => {
    expect(compare(fault(report)).outcome).toBe('wrong');
    for (const [name, form] of Object.entries(forms)) expect(compare(form(fault(report))).outcome, name).toBe('wrong');
  });

  it.each(["DON'T", 'CAFé', 'B4', 'END.', 'HI!', '-A', '[A]', '(A)', 'A:B', 'A:5'])(
    'follows the odd word %s',
    (word) => {
      const outcomeOf = (line: string) => {
        const printed = `B S P L\nI H A M\nR C E D\nN O T F\nValid word: LAP, score: 1.\n${line}\nTotal score: 1.`;
        return compareOutput(caseWith(`lap\n${word}\n`), Buffer.from(printed)).outcome;
      };
      expect(outcomeOf(`Invalid word: ${word}.`)).toBe('form');
      expect(outcomeOf(`Invalid word: X${word}.`)).toBe('wrong');
      expect(outcomeOf(`Valid word: ${word}, score: 0.`)).toBe('wrong');
    },
  );

  it("asks for the engine's verdicts only when the bytes differ", () => {
    const checked = check(readBoard(board), readWords(expected.words));
    const result = vi.spyOn(checked, 'result');
    expect(compareOutput(expectedOf(checked), bytes(report)).outcome).toBe('match');
    expect(result).not.toHaveBeenCalled();
    expect(compareOutput(expectedOf(checked), bytes(report.trimEnd())).outcome).toBe('form');
    expect(result).toHaveBeenCalledOnce();
  });

  it('fails a right report from a program that did not end normally, whatever the exit code', () => {
    expect(compareOutput(expected, bytes(report), { kind: 'timeout' }).outcome).toBe('timeout');
    expect(compareOutput(expected, bytes(report), { kind: 'exited', code: 3 }).outcome).toBe('match');
  });

  it.each([
    ['Boggle board:  \r\n', 'Boggle board:··\\r'],
    ['Boggle\tboard:\0\n', 'Boggle\\tboard:\\x00'],
    ['Boggle\xc2\xa0board\xff\n', 'Boggle\\u00A0board\\xFF'],
    ['caf\xc3\xa9 \\r\n', 'café \\\\r'],
  ])('spells out %j', (line, printed) => {
    expect(compare(report.replace('Boggle board:\n', line)).differences).toEqual([
      { line: 1, expected: 'Boggle board:', printed },
    ]);
  });

  it('fails a report with a byte that is not text', () => {
    expect(compare(`${report}\xff`)).toEqual({
      outcome: 'wrong',
      differences: [{ line: 16, expected: null, printed: '\\xFF⟨no newline⟩' }],
    });
  });

  const long = caseWith('is\n'.repeat(250_000));
  it.each(['\n', ' ', 'A ', 'valid', '1', '\xff', '\r,'])('gives a small answer for 32 MiB of %j', (unit) => {
    const comparison = compareOutput(long, Buffer.alloc(32 << 20, unit, 'latin1'));
    expect(comparison.outcome).toBe('wrong');
    expect(JSON.stringify(comparison).length).toBeLessThan(4000);
  });

  it('shows a difference for any changed byte', () => {
    const change = fc.tuple(fc.nat(report.length - 1), fc.integer({ min: 1, max: 255 }));
    const property = fc.property(change, ([at, flip]) => {
      const printed = bytes(report);
      printed[at] ^= flip;
      const [first] = compareOutput(expected, printed).differences;
      expect(first.printed).not.toBe(first.expected);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
