import { randomInt } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { ASSIGNMENT_FILE } from '../../assignment/read-settings.ts';
import { starterAssignment } from '../../assignment/starter-file.ts';
import { GraderError } from '../../engine/grader-error.ts';
import type { Case } from '../../marking/cases/case.ts';
import { generateCases } from '../../marking/cases/generate/generate-cases.ts';
import type { Entry } from '../../pipeline/upload/archive/entry.ts';
import { defaultDictionaryPath } from '../assets.ts';
import { refuseEmptyPath } from '../disk/file-errors.ts';
import type { Reporter } from '../reporter.ts';
import { listCaseFiles } from './case-folders.ts';
import { fileBeside, readAssignment } from './read-assignment.ts';
import { filesOf, writeCases } from './write-cases.ts';

export interface GenerateOptions {
  /** @default a random one, since with a fixed one any student could generate the exam */
  readonly seed?: number;
  /** Boards may have repeated letters. */
  readonly repeats?: boolean;
}

export function casesFor(
  { seed = randomInt(1e12), repeats }: GenerateOptions,
  skills = false,
): { seed: number; cases: Case[] } {
  const dictionary = readFileSync(defaultDictionaryPath(), 'utf8');
  return { seed, cases: generateCases({ seed, repeats, skills, dictionary }) };
}

export interface Generated {
  readonly seed: number;
  readonly cases: number;
  /** False when the folder held exactly these cases already. */
  readonly written: boolean;
}

/** A folder that holds other cases is refused, since a class may have been marked with them. */
export async function generate(folder: string, options: GenerateOptions, reporter: Reporter): Promise<Generated> {
  refuseEmptyPath(folder, 'cannot-write');
  const files = existsSync(folder) ? listCaseFiles(folder, reporter) : [];
  const present = files.filter(({ path }) => /(^|\/)(board|words|expected)\.txt$/i.test(path));
  const [example] = present;
  if (!example) return writeExam(folder, options, reporter);

  const { seed, cases } = casesFor(options, true);
  // Under `scheme: cases`, a set lacks the last case.
  for (const set of [cases, cases.slice(0, -1)]) {
    if (await areTheFilesOf(set, present)) return { seed, cases: set.length, written: false };
  }
  throw new GraderError(
    'cannot-write',
    `${folder} already holds other cases, such as ${example.path}, so nothing was written. ` +
      'Choose a new folder, or delete them first. To add to them, use `audit --fix`.',
  );
}

function writeExam(folder: string, options: GenerateOptions, reporter: Reporter): Generated {
  const { settings, keysSet } = readAssignment(folder, reporter);
  const hasAssignment = fileBeside(folder, ASSIGNMENT_FILE, reporter) !== undefined;
  const scheme = settings.scheme ?? (hasAssignment ? 'cases' : 'skills');
  const { seed, cases } = casesFor(options, scheme === 'skills');
  writeCases(folder, cases, hasAssignment ? undefined : starterAssignment(keysSet));
  return { seed, cases: cases.length, written: true };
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
