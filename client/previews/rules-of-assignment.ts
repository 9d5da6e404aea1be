import { isDeepStrictEqual } from 'node:util';
import { courseOf } from '../../assignment/course.ts';
import { ASSIGNMENT_FILE, MARKING_FILE } from '../../assignment/read-settings.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { type CourseOptions, readAssignment } from '../cases/read-assignment.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { reporterFor } from '../reporter.ts';

/** The options with which `grade` goes by the rules of the assignment in `folder`. */
export function rulesOfAssignment(folder: string): CourseOptions {
  const unheard = reporterFor({});
  const courseBy = (options: CourseOptions): unknown => courseOf(readAssignment(folder, unheard, options).settings);
  const files = [ASSIGNMENT_FILE, MARKING_FILE].flatMap((name) => fileBeside(folder, name, unheard) ?? []);
  if (files.length === 0) return { preset: 'exam' };
  const config = files.find((file) => isDeepStrictEqual(courseBy({ config: file }), courseBy({})));
  if (config !== undefined) return { config };
  const cause = `Its rules are split between ${ASSIGNMENT_FILE} and ${MARKING_FILE}. Put them in one.`;
  throw new GraderError('bad-input', `Pairs cannot be graded by ${folder}. ${cause}`);
}
