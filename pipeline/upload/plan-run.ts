// An upload's assignment comes first: it says whether a submission has a list of words, and which file is the dictionary.
import type { Course } from '../../assignment/course.ts';
import { formatProblem, type Read } from '../../engine/problem.ts';
import { needsWords } from '../grade/right-answer.ts';
import { assignmentFileOf, describesAnotherCourse, MAX_ASSIGNMENT_BYTES, readCourse } from '../grade/run-assignment.ts';
import { MISPLACED_ASSIGNMENT } from '../job.ts';
import { assignmentKey } from '../keys.ts';
import type { Entry } from './archive/entry.ts';
import { mayBeAnAssignment } from './near-miss.ts';
import { EntryUpload, type Plan, planUpload, type Upload } from './plan-upload.ts';

export interface RunPlan extends Plan {
  /** Absent where the upload has no assignment. */
  readonly course?: Read<Course>;
}

interface Assignment {
  readonly course: Read<Course>;
  /** Absent where there is nothing that the pipeline could read. */
  readonly upload?: Upload;
}

const bodyOf = async (entry: Entry): Promise<Uint8Array | undefined> =>
  entry.size > MAX_ASSIGNMENT_BYTES ? undefined : entry.read();

/** In any letter case. Of two, the one that is spelt exactly so. */
function entryAt(path: string, entries: readonly Entry[]): Entry | undefined {
  const lowerCase = path.toLowerCase();
  const spellings = entries.filter((each) => each.path.length === path.length && each.path.toLowerCase() === lowerCase);
  return spellings.find((each) => each.path === path) ?? spellings[0];
}

function writtenOut(run: string, course: Course): Assignment {
  const upload = { key: assignmentKey(run), read: async () => assignmentFileOf(course) };
  return { course: { ok: true, value: course, warnings: [] }, upload };
}

/** marking.json may describe the course too. One that is only about marks is not read, so it cannot be at fault. */
async function speaksOfTheCourse(json: Entry): Promise<boolean> {
  const body = await bodyOf(json).catch(() => undefined);
  const text = new TextDecoder().decode(body).replaceAll('\0', '');
  return /"(preset|task)"\s*:\s*"|"(game|report)"\s*:\s*\{/.test(text);
}

async function assignmentIn(
  run: string,
  yaml: Entry | undefined,
  json: Entry | undefined,
): Promise<Assignment | undefined> {
  const entries = [yaml, json].filter((entry) => entry !== undefined);
  if (entries.length === 0) return undefined;
  const files = await Promise.all(entries.map(async (entry) => ({ file: entry.path, body: await bodyOf(entry) })));
  const course = await readCourse(files);
  if (json && course.ok) return writtenOut(run, course.value);
  return { course, upload: yaml && new EntryUpload(assignmentKey(run), yaml, MAX_ASSIGNMENT_BYTES) };
}

/** Only a file that describes another course is missed. Earlier releases wrote one beside every set of cases. */
async function misplacedAssignments(entries: readonly Entry[], used: Entry | undefined): Promise<string[]> {
  const problems: string[] = [];
  for (const entry of entries) {
    if (entry === used || !mayBeAnAssignment(entry.path.slice(entry.path.lastIndexOf('/') + 1))) continue;
    const body = await bodyOf(entry).catch(() => undefined);
    if (await describesAnotherCourse(body)) problems.push(`${entry.path}: ${MISPLACED_ASSIGNMENT}`);
  }
  return problems;
}

/** A run's dictionary is dictionary.txt, whatever the assignment calls it. */
function withDictionaryRenamed(entries: readonly Entry[], wrapper: string, name: string | undefined): readonly Entry[] {
  const named = name === undefined ? undefined : entryAt(wrapper + name, entries);
  if (!named) return entries;
  const path = `${wrapper}dictionary.txt`;
  const others = entries.filter((entry) => entry !== named && entry.path.toLowerCase() !== path.toLowerCase());
  return [{ path, size: named.size, read: () => named.read() }, ...others];
}

/** Where the files of a folder or a zip belong in a run. A `chosen` course takes the place of the upload's own. */
export async function planRun(
  run: string,
  entries: readonly Entry[],
  wrapper: string,
  chosen?: Course,
): Promise<RunPlan> {
  const yaml = entryAt(`${wrapper}assignment.yaml`, entries);
  const marking = entryAt(`${wrapper}marking.json`, entries);
  const json = marking && (await speaksOfTheCourse(marking)) ? marking : undefined;
  const assignment = chosen ? writtenOut(run, chosen) : await assignmentIn(run, yaml, json);
  const course = assignment?.course.ok ? assignment.course.value : undefined;

  const files = withDictionaryRenamed(entries, wrapper, course?.game.dictionary);
  const { uploads, problems } = planUpload(run, files, wrapper, needsWords(course));
  if (assignment?.upload) uploads.unshift(assignment.upload);
  // The pipeline never sees marking.json, so no row would name its faults.
  if (json && assignment?.course.ok === false) problems.push(...assignment.course.errors.map(formatProblem));
  const misplaced = chosen ? [] : await misplacedAssignments(entries, yaml);
  return { uploads, problems: problems.concat(misplaced), course: assignment?.course };
}
