import { type Course, courseOf } from '../../assignment/course.ts';
import { inputError } from '../../engine/grader-error.ts';
import type { Notice } from '../../engine/notice.ts';
import type { Exam } from '../../marking/exam.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { ZipSource } from '../upload/archive/source.ts';
import type { ReadableFile } from './files/readable-file.ts';
import { readingZip } from './files/reading-zip.ts';
import { unzipFolder } from './files/unzip-folder.ts';
import { mayBeRead } from './may-be-read.ts';
import { assignmentIn } from './read-assignment.ts';
import { examFrom } from './read-exam.ts';

export interface ZippedExamOptions {
  tell(...notices: Notice[]): void;
  /** The run that the exam is for, where that has been marked before. */
  readonly earlier?: RunRecord;
  /** Called before any case is read. What it throws is passed on. */
  checkCourse?(course: Course): void;
}

export interface ZippedExam {
  readonly exam: Exam;
  /** The overrides.csv beside the cases. */
  readonly overrides?: ReadableFile;
}

/**
 * The exam in a zip of a folder of cases. `name` is for messages.
 * A fault of the zip or of what it holds is `bad-input`. What `source.read` throws is passed on.
 */
export async function readZippedExam(source: ZipSource, name: string, options: ZippedExamOptions): Promise<ZippedExam> {
  const folder = await readingZip(source, name, (zip) => unzipFolder(zip, name, mayBeRead));
  const assignment = assignmentIn(folder, options);
  const course = courseOf(assignment.settings);
  options.checkCourse?.(course);
  refusePresetWithDriver(course, name);
  const exam = await examFrom({ folder, assignment, presetFiles: () => [] }, options, options.earlier);
  return { exam, overrides: folder.findFile('overrides.csv', options) };
}

/** The presets' drivers come with the command line alone, and without them nobody's program would build. */
function refusePresetWithDriver({ preset }: Course, name: string): void {
  if (preset === 'exam') return;
  const cause = `the preset ${preset} needs its Java driver. Run \`mark --stack\` from a machine that has Java.`;
  throw inputError(name, undefined, cause);
}
