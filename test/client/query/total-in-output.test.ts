import { expect, it } from 'vitest';
import { presets } from '../../../assignment/presets.ts';
import { totalByDifferences, totalIn } from '../../../client/query/reading/total-in-output.ts';
import { readDictionary } from '../../../engine/index.ts';
import { theExam } from '../../../marking/cases/case.ts';
import { compareAttempt } from '../../../marking/tasks/compare-attempt.ts';
import { caseFor } from '../../../marking/tasks/grade-pair.ts';
import { board, report, words } from '../../support/exam.ts';
import { bytes } from '../../support/stores.ts';

const sample = caseFor({ name: 'sample', board, words }, theExam);
const withTotal = (line: string) => report.replace('Total score: 12.\n', line);
const rejectingAll = withTotal('Total score: 0.\n').replace(/Valid word: (\w+).*/g, 'Invalid word: $1.');

// The last column is what the recorded differences alone can tell.
it.each([
  ['another total', withTotal('Total score: 11.\n'), 11, 11],
  ['another total in an untidy line', withTotal('Total score: 11.  '), 11, 11],
  ['the right total below a wrong score', report.replace('score: 5', 'score: 4'), 12, 12],
  ['no total', withTotal(''), null, null],
  ['two totals that disagree', `${report}Total score: 3.\n`, null, undefined],
  ['a total below five wrong verdicts', rejectingAll, 0, undefined],
])('reads an output with %s', (_, output, total, byDifferences) => {
  expect(totalIn(sample, bytes(output))).toBe(total);
  expect(totalByDifferences(sample, compareAttempt(sample, bytes(output)).differences)).toBe(byDifferences);
});

// LAP scores 1 and ACTOR 2. Under `both`, the total is that of the list, and the missed words have another.
it.each([
  ['solve', { ...presets['computer-boggle'], preset: 'exam', task: 'solve' }, 3],
  ['both', presets['computer-boggle'], 1],
])('reads the total under the task %s', (_, course, right) => {
  const exercise = { course, dictionary: readDictionary('LAP\nACTOR\n').value };
  const testCase = caseFor({ name: 'solve', board, words: 'LAP\n' }, exercise);
  const line = (total: number) => course.report.total.replace('{total}', String(total));
  const output = bytes(new TextDecoder().decode(testCase.report).replace(line(right), line(7)));
  expect([totalIn(testCase, testCase.report), totalIn(testCase, output)]).toEqual([right, 7]);
  expect(totalByDifferences(testCase, compareAttempt(testCase, output).differences)).toBe(7);
});
