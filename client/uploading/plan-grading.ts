import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Course } from '../../assignment/course.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { formatProblem, spellOutQu } from '../../engine/index.ts';
import { gradesAsTheExam } from '../../pipeline/grade/run-assignment.ts';
import { dictionaryKey, isRunFileKey } from '../../pipeline/keys.ts';
import { DamagedZip } from '../../pipeline/upload/archive/entry.ts';
import { planRun, type RunPlan } from '../../pipeline/upload/plan-run.ts';
import { type Upload, wrapperOf } from '../../pipeline/upload/plan-upload.ts';
import { failure, info, warning } from '../../views/notice.ts';
import { type ChosenCourse, courseFor } from '../course-options.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { type OpenedFiles, openFiles, RefusedZip, titleOf } from '../disk/open-files.ts';
import { dictionaryPath, readDictionaryFile } from '../disk/read-file.ts';
import type { GradeOptions } from '../options.ts';
import { accept, type Reporter } from '../reporter.ts';
import { wrongExpected } from './wrong-expected.ts';

const PROBLEMS_LISTED = 20;

/** What `grade` is to upload. */
export interface Grading {
  readonly uploads: readonly Upload[];
  /** Undefined where the upload is graded as the exam is. */
  readonly course: Course | undefined;
}

/** Calls `use` with what `grade` uploads from a folder or a zip, which stays open meanwhile. */
export async function withUploads<T>(
  source: string,
  run: string,
  options: GradeOptions,
  reporter: Reporter,
  use: (grading: Grading) => Promise<T>,
): Promise<T> {
  const isChosen = options.config !== undefined || options.preset !== undefined;
  const chosen = isChosen ? await courseFor(options, source, reporter) : undefined;
  const files = await openFiles(source, reporter);
  try {
    const wrapper = files.isZip ? wrapperOf(files.entries, titleOf(source)) : '';
    if (wrapper) reporter.tell(info(`Paths are taken from inside the zip's one folder, ${wrapper}`));
    const plan = await refusingDamage(source, () => planRun(run, files.entries, wrapper, chosen?.course));
    const course = courseIn(source, plan);
    let uploads = await uploadsIn(source, plan, files, reporter);
    if (options.qIsQu) uploads = uploads.map((file) => (file.key.endsWith('/board.txt') ? withQu(file) : file));

    const dictionary = dictionaryFromOptions(options, chosen, reporter);
    if (dictionary !== undefined) {
      const pairs = uploads.filter(({ key }) => key !== dictionaryKey(run));
      if (pairs.length < uploads.length && options.dictionary) {
        reporter.tell(warning(`--dictionary takes the place of the dictionary.txt in ${source}.`));
      }
      uploads = [dictionaryUpload(run, dictionary, reporter), ...pairs];
    }
    reporter.closeWith(...(await wrongExpected(run, files.entries, wrapper, uploads, course)));
    return await use({ uploads, course });
  } finally {
    files.close();
  }
}

/** Refused here: once uploaded, a bad assignment would turn every result in the run into a rejection. */
function courseIn(source: string, { course }: RunPlan): Course | undefined {
  if (course?.ok === false) {
    const faults = course.errors.map((error) => formatProblem({ ...error, file: join(source, error.file) }));
    throw new GraderError('bad-input', faults.join('\n'));
  }
  return course && !gradesAsTheExam(course.value) ? course.value : undefined;
}

async function uploadsIn(
  source: string,
  { uploads, problems }: RunPlan,
  files: OpenedFiles,
  reporter: Reporter,
): Promise<Upload[]> {
  if (uploads.every(({ key }) => isRunFileKey(key))) {
    const message = [`${source} holds no board.txt or words.txt.`, ...problems.slice(0, PROBLEMS_LISTED)].join('\n');
    throw files.isZip ? new RefusedZip(message) : new GraderError('bad-input', message);
  }
  if (files.isZip) {
    // Damage shows only on reading, and a damaged zip must change nothing.
    await refusingDamage(source, async () => {
      for (const file of uploads) await file.read();
    });
  }
  for (const problem of problems) reporter.tell(failure(problem));
  return uploads;
}

async function refusingDamage<T>(zip: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof DamagedZip ? new RefusedZip(`${zip}: ${error.message}`) : error;
  }
}

/** The path that --dictionary gives, or else the course's dictionary where it lies beside --config. */
function dictionaryFromOptions(
  { dictionary, config }: GradeOptions,
  chosen: ChosenCourse | undefined,
  reporter: Reporter,
): string | undefined {
  if (dictionary !== undefined && dictionary !== false) return dictionaryPath(dictionary);
  const name = chosen?.course.game.dictionary;
  return chosen && config !== undefined && name !== undefined ? fileBeside(chosen.folder, name, reporter) : undefined;
}

/** Read here first: once uploaded, a bad dictionary would turn every result in the run into a rejection. */
function dictionaryUpload(run: string, path: string, reporter: Reporter): Upload {
  accept(readDictionaryFile(path), reporter);
  return { key: dictionaryKey(run), read: () => readFile(path) };
}

const withQu = (board: Upload): Upload => ({
  key: board.key,
  async read() {
    const body = await board.read();
    const text = spellOutQu(body);
    return text === undefined ? body : Buffer.from(text);
  },
});
