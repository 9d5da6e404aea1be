import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../engine/index.ts';
import { exited, sample, skillsExamOf, smallCase } from '../exam.ts';
import { markerOn, paidIn } from './program.ts';
import { boardAlone, hardCodedSample, slips } from './slips.ts';

const cases = skillsExamOf(1);
const { ofSlip, ofAttempts } = markerOn(cases);
const everySlip = Object.entries(slips).flatMap(([part, some]) =>
  Object.entries(some).map(([name, slip]) => ({ name, part, slip })),
);
const skillOf = (earned, id: string) => earned.skills.find((skill) => skill.id === id);

describe('one slip', () => {
  it.each(everySlip)('is paid for once: a program that $name pays in $part alone', ({ part, slip }) => {
    const earned = ofSlip(slip);
    expect(paidIn(earned)).toEqual([part]);
    expect(earned.points).toBeLessThan(100);
    expect(earned.points).toBeGreaterThanOrEqual(part === 'tracing' ? 60 : 75);
  });

  it('in tracing costs the same on words and a board that were misread', () => {
    const noDiagonals = slips.tracing['never moves diagonally'];
    const misread = { ...slips.words["drops each word's last letter"], ...slips.board['swaps rows and columns'] };
    const tracingOf = (slip) => skillOf(ofSlip(slip), 'tracing').earned;
    expect(tracingOf({ ...noDiagonals, ...misread })).toBe(tracingOf(noDiagonals));
  });

  it('costs a program that never moves diagonally more than one that wraps', () => {
    const noDiagonals = ofSlip(slips.tracing['never moves diagonally']).points;
    expect(noDiagonals).toBeLessThanOrEqual(75);
    expect(noDiagonals).toBeLessThan(ofSlip(slips.tracing['wraps round the sides']).points);
  });
});

describe('credit needs evidence', () => {
  it('gives a program with no adjacency check nothing for tracing', () => {
    expect(ofSlip({ touches: () => true }).points).toBe(60);
  });

  it('gives one that accepts everything only reading and arithmetic', () => {
    expect(ofSlip({ verdict: () => true }).points).toBe(40);
  });

  it('gives one that reverses every verdict no more than that', () => {
    expect(ofSlip({ verdict: (traced) => !traced }).points).toBeLessThanOrEqual(40);
  });

  it.each([0.1, 0.3, 0.5, 0.7, 0.9])('gives a coin that says valid with a chance of %f at most 50', (chance) => {
    for (let seed = 1; seed <= 10; seed++) {
      const random = seededRandom(seed);
      const tosses = Array.from({ length: 1100 }, () => random() < chance);
      expect(ofSlip({ verdict: () => random() < chance }).points).toBeLessThanOrEqual(50);
      // Without `srand`, every case gets the same tosses.
      expect(ofSlip({ verdict: (_traced, _word, index) => tosses[index] }).points).toBeLessThanOrEqual(50);
    }
  });

  it('gives one that rejects everything only reading, and says why', () => {
    const earned = ofSlip({ verdict: () => false });
    expect(earned.points).toBe(20);
    expect(skillOf(earned, 'no-reuse')).toEqual({
      id: 'no-reuse',
      earned: 0,
      outOf: 10,
      assessed: false,
      reason: 'not assessed, since the program accepts no valid word',
    });
  });

  it('gives the board alone its 10, and a hard-coded sample or no output nothing', () => {
    expect(ofSlip(boardAlone).points).toBe(10);
    expect(ofSlip(hardCodedSample).points).toBe(0);
    expect(ofAttempts(cases.map(() => exited(''))).points).toBe(0);
  });

  it('gives little to a program that answers only the first word', () => {
    expect(ofSlip({ readWords: (words) => words.slice(0, 1) }).points).toBeLessThan(60);
  });
});

describe('deductions', () => {
  it('takes formDeduction percent of what the skills earn', () => {
    const slip = { ...slips.total['does not print the total'], ...slips.form['misspells a verdict'] };
    expect(ofSlip(slip).points).toBe(81);
    expect(markerOn(cases, { formDeduction: 50 }).ofSlip(slip).points).toBe(45);
  });

  it('counts what was printed before a crash, and takes all of crashDeduction only if every case crashes', () => {
    expect(ofSlip({ crashesAtEnd: true }).points).toBe(85);
    expect(ofSlip({ crashesAt: () => true }).points).toBe(8.5);
    expect(ofSlip(slips.crash['crashes at the 101st word']).points).toBeGreaterThan(85);
    expect(markerOn(cases, { crashDeduction: 40 }).ofSlip({ crashesAtEnd: true }).points).toBe(60);
  });

  it('finds a total with no label before a crash', () => {
    expect(paidIn(ofSlip({ ...slips.form['prints the total alone'], crashesAtEnd: true }))).toEqual(['form', 'crash']);
  });

  it('takes words in another order for a fault of form', () => {
    expect(paidIn(ofSlip({ readWords: (words) => words.toReversed() }))).toEqual(['form']);
  });
});

describe('weights', () => {
  const slip = slips.words['stops after 1,000 words'];
  const pointsWith = (weight: number) => markerOn(cases, { weights: { '24-long-list': weight } }).ofSlip(slip).points;

  it("scale a case's evidence, and a case of weight 0 gives none", () => {
    expect(pointsWith(0)).toBe(100);
    expect(pointsWith(1000)).toBeLessThan(pointsWith(1));
  });

  it('of skills are scaled to 100 exactly', () => {
    const skills = { board: 1, words: 1, tracing: 1, 'no-reuse': 0, 'on-board': 0, length: 0, scoring: 0, total: 0 };
    const earned = markerOn(cases, { skills }).ofSlip({});
    expect([earned.points, earned.parts.map(({ outOf }) => outOf)]).toEqual([100, [33.33, 33.34, 33.33]]);
  });
});

describe("an instructor's own cases", () => {
  const board = 'BSPL IHAM RCED NOTF';

  it('cost a right program nothing for a skill that they cannot assess', () => {
    const earned = markerOn([smallCase('few', board, 'LAP MASHED BLT')]).ofSlip({});
    expect(earned.points).toBe(100);
    expect(skillOf(earned, 'length')).toMatchObject({ earned: 0, outOf: 0, assessed: false });
    expect(skillOf(earned, 'tracing').outOf).toBe(50);
  });

  it('still cost a program that accepts a word with several faults', () => {
    const marker = markerOn([smallCase('mixed', board, 'LAP MASHED BZ')]);
    expect(paidIn(marker.ofSlip({ verdict: () => true }))).toEqual(['tracing']);
  });

  it('may have a Qu tile, repeated letters and words that are not letters', () => {
    const odd = [smallCase('qu', 'QuIT EAEB CDFG HJKL', "QUIT QIT EAE EAEA TEE QUA can't"), sample];
    const attempts = odd.map(({ report }) => exited(Buffer.from(report).toString().replaceAll('\n', ' \n')));
    expect(paidIn(markerOn(odd).ofAttempts(attempts))).toEqual(['form']);
  });
});
