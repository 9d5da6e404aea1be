import { randomInt } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { courseOf, type PresetName } from '../../assignment/course.ts';
import { whyNoMarking } from '../../assignment/course-faults.ts';
import { ASSIGNMENT_FILE } from '../../assignment/read-settings.ts';
import { starterAssignment } from '../../assignment/starter-file.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { readDictionary } from '../../engine/index.ts';
import { allOf } from '../../engine/wording.ts';
import type { Case, Exercise } from '../../marking/cases/case.ts';
import { isExamGame } from '../../marking/cases/exam-game.ts';
import { dictionaryFor } from '../../marking/solve/cases/dictionary-for.ts';
import { auditCases } from '../../marking/tasks/audit-cases.ts';
import { casesForTask } from '../../marking/tasks/cases-for.ts';
import { isOfACase } from '../../pipeline/exam/cases/case-folders.ts';
import type { Assignment } from '../../pipeline/exam/read-assignment.ts';
import { readCourseDictionary } from '../../pipeline/exam/read-dictionary.ts';
import type { Entry } from '../../pipeline/upload/archive/entry.ts';
import { info, warning } from '../../views/notice.ts';
import { defaultDictionaryPath } from '../assets.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { refuseEmptyPath } from '../disk/file-errors.ts';
import { asFolder } from '../disk/folder.ts';
import { accept, type Reporter } from '../reporter.ts';
import { readAssignment } from './read-assignment.ts';
import { filesOf, writeCases } from './write-cases.ts';

export interface GenerateOptions {
  /** @default a random one, since with a fixed one any student could generate the exam */
  readonly seed?: number;
  /** Boards may have repeated letters. */
  readonly repeats?: boolean;
  /** The course, for a folder that has no assignment.yaml yet. */
  readonly preset?: PresetName;
}

const englishWords = (): string => readFileSync(defaultDictionaryPath(), 'utf8');

export const randomSeed = (): number => randomInt(1e12);

export function casesFor(
  exercise: Exercise,
  { seed = randomSeed(), repeats }: GenerateOptions,
  skills = false,
): Case[] {
  return casesForTask({ seed, repeats, skills, dictionary: englishWords(), exercise });
}

export interface Generated {
  readonly seed: number;
  readonly cases: number;
  /** False when the folder held exactly these cases already. */
  readonly written: boolean;
}

/** A folder that holds other cases is refused, since a class may have been marked with them. */
export async function generate(folder: string, given: GenerateOptions, reporter: Reporter): Promise<Generated> {
  refuseEmptyPath(folder, 'cannot-write');
  const options = { ...given, seed: given.seed ?? randomSeed() };
  const { seed } = options;
  const files = existsSync(folder) ? asFolder(folder).list(reporter) : [];
  const present = files.filter(({ path }) => isOfACase(path));
  const { assignment, starter } = assignmentFor(folder, options.preset, reporter);
  const { exercise, newFiles } = exerciseOf(assignment, seed, reporter);

  const [example] = present;
  if (example) {
    const cases = casesFor(exercise, options, true);
    // Under `scheme: cases`, the exam's set lacks the last case.
    for (const set of isExamGame(exercise.course.game) ? [cases, cases.slice(0, -1)] : [cases]) {
      if (await areTheFilesOf(set, present)) return { seed, cases: set.length, written: false };
    }
    throw new GraderError(
      'cannot-write',
      `${folder} already holds other cases, such as ${example.path}, so nothing was written. ` +
        'Choose a new folder, or delete them first. To add to them, use `audit --fix`.',
    );
  }

  const scheme = assignment.settings.scheme ?? (starter === undefined ? 'cases' : 'skills');
  const cases = casesFor(exercise, options, scheme === 'skills');
  writeCases(folder, cases, starter === undefined ? newFiles : { ...newFiles, [ASSIGNMENT_FILE]: starter });
  for (const name of Object.keys(newFiles)) reporter.tell(info(`Wrote the dictionary ${join(folder, name)}.`));
  if (assignment.settings.course) adviseOn(cases, assignment, reporter);
  return { seed, cases: cases.length, written: true };
}

/** The folder's own settings, with the text of the assignment.yaml to write where it has none. */
function assignmentFor(
  folder: string,
  preset: PresetName | undefined,
  reporter: Reporter,
): { assignment: Assignment; starter?: string } {
  const own = readAssignment(folder, reporter);
  const ownPreset = courseOf(own.settings).preset;
  const hasFile = fileBeside(folder, ASSIGNMENT_FILE, reporter) !== undefined;
  if (preset !== undefined && preset !== ownPreset && (hasFile || own.settings.course)) {
    const cause = `this is for the preset ${ownPreset}, and --preset says ${preset}. Choose a new folder, or drop --preset.`;
    own.refuse([{ path: ['preset'], cause }]);
  }
  if (hasFile) return { assignment: own };
  const starter = starterAssignment(own.keysSet, preset ?? ownPreset);
  return { assignment: own.withFile(starter, join(folder, ASSIGNMENT_FILE)), starter };
}

/** A dictionary is made only where the task needs one and the instructor has named none. */
export function exerciseOf(
  { settings, folder, namesDictionary, refuse }: Assignment,
  seed: number,
  reporter: Reporter,
): { exercise: Exercise; newFiles: Record<string, string> } {
  const course = courseOf(settings);
  refuse(whyNoMarking(course));
  const name = course.game.dictionary;
  if (name === undefined || namesDictionary || fileBeside(folder, name, reporter) !== undefined) {
    return {
      exercise: { course, dictionary: readCourseDictionary(asFolder(folder), course, reporter)?.words },
      newFiles: {},
    };
  }
  const text = dictionaryFor(course, englishWords(), seed);
  return { exercise: { course, dictionary: accept(readDictionary(text), reporter) }, newFiles: { [name]: text } };
}

function adviseOn(cases: readonly Case[], { settings }: Assignment, reporter: Reporter): void {
  const missed = auditCases(cases, {}).missed.map(({ id }) => id);
  if (missed.length > 0) {
    reporter.tell(
      warning(`No words were found that expose every kind of ${allOf(missed)}. \`audit\` lists what is missed.`),
    );
  }
  if (settings.scheme === undefined) {
    reporter.tell(
      info('Each case will be all or nothing. For partial credit, add "scheme: skills" to assignment.yaml.'),
    );
  }
}

async function areTheFilesOf(cases: readonly Case[], present: readonly Entry[]): Promise<boolean> {
  const due = new Map<string, Uint8Array>();
  for (const testCase of cases) {
    for (const [name, content] of filesOf(testCase)) due.set(`${testCase.name}/${name}`, content);
  }
  if (present.length !== due.size) return false;
  for (const entry of present) {
    const content = due.get(entry.path);
    if (entry.size !== content?.length || Buffer.compare(await entry.read(), content) !== 0) return false;
  }
  return true;
}
