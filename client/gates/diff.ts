import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import type { Diff } from '../../views/format-diff.ts';
import { info, type Notice, warning } from '../../views/notice.ts';
import { hasOutput } from '../../views/rows/answer-key.ts';
import { checkTexts } from '../check-options.ts';
import type { Operation } from '../operation.ts';
import { diffPairs } from './compare/diff-pairs.ts';
import { diffStudents } from './compare/diff-students.ts';
import { type Results, readSides } from './sides/read-sides.ts';

export async function diff(operation: Operation, a: string, b: string): Promise<Diff> {
  checkTexts({ 'first run or file': a, 'second run or file': b });
  const { reporter } = operation;
  const [before, after] = await readSides(operation, a, b);
  if (before.students && after.students && before.students.size + after.students.size > 0) {
    reporter.closeWith(...unmarked(before), ...unmarked(after));
    return diffStudents(before.students, after.students);
  }
  if (!before.rows || !after.rows || !goTogether(before, after)) throw differentKinds(before, after);

  const marked = [before, after].find(isMarkedRun);
  if (marked) reporter.closeWith(info(`This compares the rows of ${marked.title}, and not its marks.`));
  reporter.closeWith(...unfinished(before), ...unfinished(after));
  return diffPairs(before.rows, after.rows);
}

const isMarkedRun = ({ isRun, students }: Results): boolean => isRun && students !== undefined;

/** A marked run's rows go only with what `results` could have saved of such a run: a file of programs' outputs. */
function goTogether(...sides: Results[]): boolean {
  return !sides.some(isMarkedRun) || sides.some(({ isRun, rows }) => !isRun && rows?.some(hasOutput));
}

function differentKinds(before: Results, after: Results): GraderError {
  const holds = ({ title, students }: Results): string => `${title} holds ${students ? "students' marks" : 'pairs'}`;
  return new GraderError(
    'wrong-kind-of-run',
    `These cannot be compared: ${holds(before)}, and ${holds(after)}. ` +
      'The command "marks" saves students, and "results" saves pairs.',
  );
}

// What has no result on either side is no difference, but it has not been compared either.

function unfinished({ title, rows = [] }: Results): Notice[] {
  const count = rows.filter(({ status }) => status === 'waiting' || status === 'failed').length;
  return count === 0 ? [] : [warning(`${title} has ${plural(count, 'pair')} with the status waiting or failed.`)];
}

function unmarked({ title, students }: Results): Notice[] {
  const count = [...(students?.values() ?? [])].filter(({ mark }) => mark === null).length;
  return count === 0 ? [] : [warning(`${title} has ${plural(count, 'student')} with no mark.`)];
}
