// submissions/<run>/assignment.yaml: the game, the report and the task by which a run is graded.
import { LRUCache } from 'lru-cache';
import { type Course, courseOf, examCourse } from '../../assignment/course.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { type Problem, type Read, refusal } from '../../engine/problem.ts';
import { readPlainText } from '../../engine/read/plain-text.ts';
import { digestOf } from '../digest.ts';
import type { Bucket } from '../stores.ts';

export const MAX_ASSIGNMENT_BYTES = 1024 * 1024;

/** What a student hands in makes no difference to a report. */
export const gradesAsTheExam = (course: Course): boolean =>
  JSON.stringify({ ...course, program: examCourse.program }) === JSON.stringify(examCourse);

/** A file of settings. It has no body if it is too large. */
export interface SettingsBytes {
  readonly file: string;
  readonly body: Uint8Array | undefined;
}

/** The course that the files describe between them. */
export async function readCourse(files: readonly SettingsBytes[]): Promise<Read<Course>> {
  const texts: { file: string; text: string }[] = [];
  for (const { file, body } of files) {
    if (!body) return refusal({ file, code: 'too-large', message: 'The file is too large: the limit is 1 MiB.' });
    const text = readPlainText(body, file);
    if (!text.ok) return text;
    texts.push({ file, text: text.value });
  }
  // The readers of settings are slow to load, and most runs have no such file.
  const { readSettingsFile, settingsOf } = await import('../../assignment/read-settings.ts');
  try {
    const settings = settingsOf(texts.map(({ file, text }) => readSettingsFile(text, file)));
    return { ok: true, value: courseOf(settings), warnings: [] };
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return { ok: false, errors: error.message.split('\n').map((fault) => problemOf(fault, files)), warnings: [] };
  }
}

/** Takes `file:line: cause` apart. */
function problemOf(fault: string, files: readonly SettingsBytes[]): Problem {
  const file = files.find((each) => fault.startsWith(`${each.file}:`))?.file;
  if (file === undefined) return { file: 'assignment.yaml', code: 'bad-assignment', message: fault };
  const [place = '', line] = /^(?::(\d+))?: /.exec(fault.slice(file.length)) ?? [];
  const message = fault.slice(file.length + place.length);
  return { file, line: line === undefined ? undefined : Number(line), code: 'bad-assignment', message };
}

/** Whether a file would change a run's results, were it the run's assignment.yaml. Other files have that name too. */
export async function describesAnotherCourse(body: Uint8Array | undefined): Promise<boolean> {
  const read = await readCourse([{ file: 'assignment.yaml', body }]);
  return read.ok && !gradesAsTheExam(read.value);
}

const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** An assignment.yaml that leaves nothing to the defaults. Each value is JSON in ASCII, which YAML reads as it is. */
export function assignmentFileOf(course: Course): Uint8Array {
  const lines = Object.entries(course).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return Buffer.from(lines.map((line) => `${line.replace(/[^ -~]/g, escaped)}\n`).join(''));
}

/** What a row says of the files that its rules came from. Marking can work it out from run.json alone. */
export const rulesDigestOf = (assignmentDigest: string, dictionaryDigest = ''): string =>
  digestOf(`${assignmentDigest} ${dictionaryDigest}`);

export interface RunAssignment {
  readonly version: string;
  readonly digest: string;
  /** Its value is undefined where the file changes nothing in grading. */
  readonly read: Read<Course | undefined>;
}

/** By the digest of the file, since parsing it takes longer than grading a pair. */
const lastRead = new LRUCache<string, RunAssignment['read']>({ max: 16 });

export async function readRunAssignment(bucket: Bucket, key: string): Promise<RunAssignment | undefined> {
  const stored = await bucket.get(key, MAX_ASSIGNMENT_BYTES);
  if (!stored) return undefined;
  const digest = stored.body ? digestOf(stored.body) : '';
  let read = lastRead.get(digest);
  if (!read) {
    const course = await readCourse([{ file: 'assignment.yaml', body: stored.body }]);
    read = course.ok && gradesAsTheExam(course.value) ? { ...course, value: undefined } : course;
    lastRead.set(digest, read);
  }
  return { version: stored.version, digest, read };
}
