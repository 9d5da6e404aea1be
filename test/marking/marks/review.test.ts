import { describe, expect, it } from 'vitest';
import { workOutMark, workOutMarks } from '../../../marking/marks/work-out-marks.ts';
import { reviewList } from '../../../views/marks/review-list.ts';
import { build, recordOf, runOf, sourceOf } from './records.ts';

/** A student who passes so many of ten cases. */
const passing = (count: number, fields = {}, name = 'ann') =>
  recordOf(
    name,
    Array.from({ length: 10 }, (_, index) => (index < count ? 'match' : 'wrong')),
    fields,
  );
const reviewOf = (record, latePenalty = 100) => workOutMark('ann', record, runOf(10, { latePenalty })).review;
const reasonsOf = (record, latePenalty?: number) => reviewOf(record, latePenalty).map(({ reason }) => reason);

const unexplained = { diagnoses: [{ id: 'unexplained' }] };
const doesNotCompile = { build: { ...build, compiled: false } };
const usesAStruct = { build: { ...build, violations: [{ rule: 'struct', line: 1, message: '' }] } };
const sentAPdf = { source: undefined, files: ['exam.pdf'], message: 'No C file was handed in, only exam.pdf.' };
const overridden = (override) => ({ overrides: [{ ...override, reason: 'Why' }] });

describe('the reasons to review a student', () => {
  it.each([
    ['an unexplained program', passing(9, unexplained), 'unexplained', 'No known mistake'],
    ['a program that does not compile', passing(0, doesNotCompile), 'low', 'does not compile, and gets 0'],
    ['a broken rule', passing(10, usesAStruct), 'low', 'the rule on struct, and gets 0. Its output earns 100'],
    ['a 0 from the output', passing(0), 'low', 'The output earns 0.'],
    ['less than half marks', passing(4), 'low', 'The output earns 40.'],
    ['a 0 from lateness', passing(10, { flaggedLate: true }), 'low', 'lateness brings the mark to 0'],
    ['a 0 from an adjustment', passing(10, overridden({ adjust: -100 })), 'low', 'an override brings the mark to 0'],
    ['a PDF alone', passing(0, sentAPdf), 'unread-file', 'only exam.pdf'],
    ['a second source', passing(9, { files: ['boggle.c', 'trace.c'] }), 'unread-file', 'built without trace.c'],
    ['an unopened archive', passing(9, { files: ['boggle.c', 'new.rar'] }), 'unread-file', 'built without new.rar'],
    ['two programs', passing(9, { files: ['a/boggle.c', 'b/boggle.c'] }), 'unread-file', 'Only one of a/boggle.c and'],
  ])('include %s', (_, record, reason, words) => {
    expect(reviewOf(record)).toEqual([{ reason, message: expect.stringContaining(words) }]);
  });

  const withHeader = { ...sourceOf(''), headers: [sourceOf('', 'Board.h')] };
  it.each([
    ['a right program, whatever lies beside it', passing(10, { files: ['boggle.c', 'README', 'old.c', 'a.zip'] })],
    ['a right program that lateness brings low', passing(10, { flaggedLate: true })],
    ['half marks', passing(5)],
    ['a report beside the program', passing(9, { files: ['boggle.c', 'README.md', 'report.pdf'] })],
    ['a header that was built', passing(9, { source: withHeader, files: ['boggle.c', 'board.h'] })],
    ['a file that was uploaded twice', passing(9, { files: ['boggle.c', 'boggle.c'] })],
    ['a student who handed in nothing', passing(0, { source: undefined, files: [] })],
    ['a fault of the grader', passing(0, { fault: 'The disk fell off.' })],
  ])('leave out %s', (_, record) => {
    expect(reasonsOf(record, 80)).toEqual([]);
  });

  it('are settled by a mark for the present program, and by no other override', () => {
    const reasonsWith = (override) => reasonsOf(passing(0, { ...unexplained, ...overridden(override) }));
    expect(reasonsWith({ mark: 0 })).toEqual([]);
    expect(reasonsWith({ mark: 0, madeFor: 'another' })).toEqual(['unexplained', 'low', 'stale-override']);
    expect(reasonsWith({ adjust: 5 })).toEqual(['unexplained', 'low']);
    expect(reasonsOf(passing(0, { ...sentAPdf, ...overridden({ mark: 60 }) }))).toEqual([]);
  });
});

describe('the list in the summary', () => {
  const listOf = (records) => reviewList(workOutMarks('exam', runOf(10), records, () => undefined));

  it('is absent when nobody needs a look', () => {
    expect(listOf([passing(10)])).toEqual([]);
  });

  it('stays short for 500 students, and says where to read more', () => {
    const kinds = [unexplained, doesNotCompile, usesAStruct, sentAPdf, {}];
    const records = Array.from({ length: 500 }, (_, index) => passing(9, kinds[index % 5], `s${index}`));
    expect(listOf(records)[0]?.message.split('\n')).toEqual([
      '400 students to review:',
      expect.stringMatching(/^ {2}unread-file .*: s3; s8; .*; and 90 more$/),
      expect.stringMatching(/^ {2}low \(does not compile\): s1; s6; .*; and 90 more$/),
      expect.stringMatching(/^ {2}low \(breaks a rule\): s2; s7; .*; and 90 more$/),
      expect.stringMatching(/^ {2}unexplained .*: s0; s5; .*; and 90 more$/),
      'To see one: boggle-grader marks exam --student NAME',
      'To list them all: boggle-grader marks exam --format html',
    ]);
  });
});
