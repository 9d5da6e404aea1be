import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultSkillWeights, examSkillIds } from '../../../assignment/skills.ts';
import { gradescopeResults } from '../../../marking/lms/gradescope-results.ts';
import {
  missesDiagonals,
  skilledClass,
  skilledStudentOf,
  unexplained,
  wrongFormOnly,
} from '../../views/html/made-up-class.ts';

const resultsOf = (student, { points = 100, hideCases = false } = {}) =>
  gradescopeResults(skilledClass, student, { points, hideCases });

const inHundredths = (values: number[]) => values.reduce((sum, value) => sum + Math.round(100 * value), 0);

describe("Gradescope's results under scheme: skills", () => {
  it('have a test for each part, and then the failed cases with no points', () => {
    const { score, output, tests } = resultsOf(missesDiagonals, { points: 20 });
    expect(score).toBe(17);
    expect(output).toContain('tracing 25 of 40: never moves diagonally');
    expect(tests.map(({ name }) => name)).toEqual([...examSkillIds, 'Case diagonal-steps', 'Case edges']);
    expect(tests[0]).toMatchObject({ score: 2, max_score: 2, status: 'passed' });
    expect(tests[2]).toMatchObject({ score: 5, max_score: 8, status: 'failed' });
    expect(tests.at(-1)).toMatchObject({ score: 0, max_score: 0, output: expect.stringContaining('MASHED') });
  });

  it('add up at any points, and give a faultless skill its maximum', () => {
    const shares = fc.array(fc.oneof(fc.constantFrom(0, 100), fc.nat(100)), { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(shares, fc.nat(100), fc.integer({ min: 1, max: 20_000 }), (percents, deduction, hundredths) => {
        const earned = examSkillIds.map((id, index) => (defaultSkillWeights[id] * percents[index]) / 100);
        const losses = Object.fromEntries(examSkillIds.map((id, index) => [id, { earned: earned[index], reason: '' }]));
        const taken = Math.round((inHundredths(earned) * deduction) / 100);
        const mark = (inHundredths(earned) - taken) / 100;
        const student = skilledStudentOf('a', losses, [{ id: 'late', points: -taken / 100, reason: '' }], { mark });

        const { score, tests } = resultsOf(student, { points: hundredths / 100 });
        expect(inHundredths(tests.map((test) => test.score))).toBe(inHundredths([score]));
        expect(inHundredths(tests.map((test) => test.max_score))).toBe(hundredths);
        for (const [index, percent] of percents.entries()) {
          expect(tests[index].score).toBeLessThanOrEqual(tests[index].max_score);
          if (percent === 100) expect(tests[index].score).toBe(tests[index].max_score);
          if (percent === 0) expect(tests[index].score).toBe(0);
        }
      }),
      { seed: 12, numRuns: 500 },
    );
  });

  it('name the skills, the crash and the fault of form with the cases hidden', () => {
    const crashed = JSON.stringify(resultsOf(unexplained, { hideCases: true }));
    expect(crashed).toMatch(/rejects some words that can be traced.*It crashed on 2 cases: segmentation fault/i);
    expect(crashed).not.toMatch(/mashed|bspl|straight-steps/i);
    expect(resultsOf(wrongFormOnly, { hideCases: true }).tests.at(-1)).toMatchObject({
      name: 'form',
      score: -10,
      output: 'prints a space at the end of a line',
    });
  });

  it('say nothing of review or of similar programs', () => {
    expect(JSON.stringify(resultsOf(unexplained))).not.toMatch(/student-011|similar|review|No known mistake/i);
  });
});
