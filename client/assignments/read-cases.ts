// An assignment's cases and files, for someone who looks through them.
import { createHash } from 'node:crypto';
import { type Course, courseOf } from '../../assignment/course.ts';
import { GraderError } from '../../engine/grader-error.ts';
import type { Case } from '../../marking/cases/case.ts';
import { caseFolders, isOfACase } from '../../pipeline/exam/cases/case-folders.ts';
import { readCase } from '../../pipeline/exam/cases/read-cases.ts';
import { inPathOrder } from '../../pipeline/exam/files/kept-files.ts';
import { readCourseDictionary } from '../../pipeline/exam/read-dictionary.ts';
import type { Entry } from '../../pipeline/upload/archive/entry.ts';
import { readAssignment } from '../cases/read-assignment.ts';
import { asFolder } from '../disk/folder.ts';
import { zipOf } from '../marks/remote/zip-of.ts';
import { reporterFor } from '../reporter.ts';

const unheard = reporterFor({});

export const courseIn = (folder: string): Course => courseOf(readAssignment(folder, unheard).settings);

/** Also where a stray dictionary.txt would have `mark` refuse them. That is for the audit to say. */
function casesIn(folder: string, course: Course) {
  const source = asFolder(folder);
  const list = (): Entry[] => source.list(unheard).filter(({ path }) => isOfACase(path));
  return caseFolders({ ...source, list }, course, unheard);
}

export const caseNamesIn = (folder: string, course: Course): string[] =>
  casesIn(folder, course).map(({ name }) => name);

/** With the report that is right under the settings as they are now, whatever its expected.txt says. */
export async function caseNamed(folder: string, name: string): Promise<Case> {
  const course = courseIn(folder);
  const found = casesIn(folder, course).find((each) => each.name === name);
  if (!found) throw new GraderError('not-found', `There is no case "${name}".`);
  const dictionary = readCourseDictionary(asFolder(folder), course, unheard)?.words;
  return readCase(folder, { ...found, expected: undefined }, { course, dictionary }, unheard);
}

/** The files that marking reads. Whatever else lies in the folder may be large, or be students' work. */
function filesInUse(folder: string, otherNames: readonly string[] = []): Entry[] {
  const dictionary = courseIn(folder).game.dictionary?.toLowerCase();
  const names = ['assignment.yaml', 'marking.json', 'dictionary.txt', dictionary, ...otherNames];
  return asFolder(folder)
    .list(unheard)
    .filter(({ path }) => isOfACase(path) || /^provided\//i.test(path) || names.includes(path.toLowerCase()))
    .sort(inPathOrder);
}

/** It changes whenever the settings, a case, the dictionary or a provided file does. */
export const fingerprintOf = async (folder: string): Promise<string> => digestOfFiles(filesInUse(folder));

/** It also changes whenever overrides.csv does. */
export const fingerprintWithOverrides = async (folder: string): Promise<string> =>
  digestOfFiles(filesInUse(folder, ['overrides.csv']));

async function digestOfFiles(files: readonly Entry[]): Promise<string> {
  const hash = createHash('sha256');
  for (const { path, size, read } of files) hash.update(`${path}\0${size}\0`).update(await read());
  return hash.digest('base64url');
}

export const zipAssignment = (folder: string): Promise<Uint8Array> => zipEntries(filesInUse(folder));

export async function zipEntries(entries: readonly Entry[]): Promise<Uint8Array> {
  const files: [string, Uint8Array][] = [];
  for (const { path, read } of entries) files.push([path, await read()]);
  return zipOf(files);
}
