// Which course a command goes by: --preset, --config, or the assignment.yaml that lies with its files.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Course, courseOf, examCourse } from '../assignment/course.ts';
import { info } from '../views/notice.ts';
import type { CourseOptions } from './cases/read-assignment.ts';
import type { Reporter } from './reporter.ts';

export type { CourseOptions };

export interface ChosenCourse {
  readonly course: Course;
  /** Where the course's dictionary is looked for. */
  readonly folder: string;
  /** The file names the dictionary, and does not just have one by default. */
  readonly namesDictionary: boolean;
}

/** It lists no folder, since the one above a pair may be huge, or closed to this user. */
function holdsSettings(folder: string): boolean {
  return ['assignment.yaml', 'Assignment.yaml', 'marking.json'].some((name) => existsSync(join(folder, name)));
}

/** `folder` may be one case, so the file may also lie just above it. */
export async function courseFor(options: CourseOptions, folder: string, reporter: Reporter): Promise<ChosenCourse> {
  const above = join(folder, '..');
  const isChosen = options.config !== undefined || options.preset !== undefined;
  const home = isChosen ? folder : [folder, above].find(holdsSettings);
  if (home === undefined) return { course: examCourse, folder, namesDictionary: false };

  // The readers of settings are slow to load.
  const { readAssignment } = await import('./cases/read-assignment.ts');
  const assignment = readAssignment(home, reporter, options);
  if (home === above && assignment.settings.course) reporter.tell(info(`Using the assignment in ${resolve(above)}.`));
  return {
    course: courseOf(assignment.settings),
    folder: assignment.folder,
    namesDictionary: assignment.namesDictionary,
  };
}
