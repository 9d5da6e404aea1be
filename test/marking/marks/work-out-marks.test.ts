import { describe, expect, it } from 'vitest';
import { isLate } from '../../../marking/marks/sum/lateness.ts';
import { workOutMark, workOutMarks } from '../../../marking/marks/work-out-marks.ts';
import { build, recordOf, runOf, sourceOf } from './records.ts';

const struct = { build: { ...build, violations: [{ rule: 'struct', line: 3, message: 'A structure.' }] } } as const;
const waive = (what) => ({ overrides: [{ waive: what, reason: 'Appeal.' }] });
const markOf = (outcomes, fields = {}, settings = {}) =>
  workOutMark('a', recordOf('a', outcomes, fields), runOf(Math.max(outcomes.length, 1), settings));

describe('a mark', () => {
  it('gives a match everything, the wrong form nine tenths, and any other outcome nothing', () => {
    const student = markOf(['match', 'form', 'wrong', 'crash', 'timeout', 'output-limit']);
    expect(student).toMatchObject({ status: 'marked', passed: 1, cases: 6, mark: 31.67, earned: 31.67 });
  });

  it('follows the weights and the deduction', () => {
    expect(markOf(['match', 'form', 'wrong'], {}, { weights: { c0: 3, c2: 0 }, formDeduction: 50 }).mark).toBe(87.5);
  });

  it.each([
    ['a structure', struct, 'struct'],
    ['the wrong file name', { source: sourceOf('', 'Boggle.c') }, 'file-name'],
  ])('is 0 for %s, unless the rule is off or waived', (_, fields, rule) => {
    expect(markOf(['match'], fields)).toMatchObject({
      status: 'rule-violation',
      mark: 0,
      earned: 100,
      violations: [{ rule }],
    });
    expect(markOf(['match'], fields, { rules: [] })).toMatchObject({ status: 'marked', mark: 100, violations: [] });
    expect(markOf(['match'], { ...fields, ...waive(rule) })).toMatchObject({ mark: 100, violations: [{ rule }] });
    expect(markOf(['match'], { ...fields, ...waive('dynamic-allocation') }).mark).toBe(0);
  });

  it('is 0 without a program that compiles', () => {
    expect(markOf([], { source: undefined, build: undefined })).toMatchObject({ status: 'no-submission', mark: 0 });
    expect(markOf([], { build: { ...build, compiled: false } })).toMatchObject({ status: 'compile-error', mark: 0 });
  });

  it.each([{ fault: 'No compiler.' }, { unreadable: true, source: undefined }])(
    'is null after a fault of ours: %j',
    (fields) => {
      expect(markOf(['match'], fields)).toMatchObject({ status: 'error', mark: null, earned: null });
    },
  );

  it('loses the late penalty only when one is set and not waived', () => {
    const late = { flaggedLate: true };
    expect(markOf(['form'], late)).toMatchObject({ late: true, mark: 90 });
    expect(markOf(['form'], late, { latePenalty: 25 })).toMatchObject({ late: true, mark: 67.5, earned: 90 });
    expect(markOf(['form'], { ...late, ...waive('late') }, { latePenalty: 25 })).toMatchObject({
      late: true,
      mark: 90,
    });
  });

  it.each([0, 55])('is exactly an override of %d, whatever else holds', (mark) => {
    const fields = { flaggedLate: true, overrides: [{ mark, reason: 'Appeal.' }] };
    expect(markOf(['match'], fields, { latePenalty: 50 })).toMatchObject({ mark, earned: 100 });
  });

  it('goes to each of two students with one name', () => {
    const twins = ['7', '8'].map((id) =>
      recordOf('Twin', [id === '7' ? 'match' : 'wrong'], { lms: { system: 'moodle', id } }),
    );
    const { students } = workOutMarks('exam', runOf(1), twins, () => undefined);
    expect(students).toMatchObject([
      { student: 'Twin (7)', mark: 100 },
      { student: 'Twin (8)', mark: 0 },
    ]);
  });
});

describe('work due at 17:00 in a zone five hours behind UTC', () => {
  it.each([
    ['2027-01-15T17:00:00-05:00', false],
    ['2027-01-15T17:00:01-05:00', true],
    ['2027-01-15T21:59:00Z', false],
    ['2027-01-15T14:30:00-08:00', true],
    ['2027-01-15T17:00:00', false],
    ['2027-01-15T17:00:01', true],
  ])('and handed in at %s is late: %s', (submittedAt, late) => {
    expect(isLate({ flaggedLate: false, submittedAt }, '2027-01-15T17:00:00-05:00')).toBe(late);
  });
});
