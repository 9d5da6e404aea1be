import { byteLimits } from '../../engine/index.ts';
import { allDone } from '../all-done.ts';
import { type InputFile, inputFiles, inputKey, type SubmissionFile, submissionFiles } from '../keys.ts';
import { type SubmissionId, sameVersions, type Versions } from '../row.ts';
import type { Bucket, Stored, Stores } from '../stores.ts';
import type { Dictionaries, RunDictionary } from './dictionaries.ts';
import { MAX_ASSIGNMENT_BYTES, type RunAssignment, readRunAssignment } from './run-assignment.ts';
import { boardsAbove, isOnlyShared } from './sharing/shared-board.ts';

export const inputLimits: Readonly<Record<InputFile, number>> = {
  'board.txt': byteLimits.board,
  'words.txt': byteLimits.words,
  'output.txt': byteLimits.output,
  'ending.json': 64 * 1024,
  'dictionary.txt': byteLimits.dictionary,
  'assignment.yaml': MAX_ASSIGNMENT_BYTES,
};

type Found<File, Dictionary, Assignment> = { readonly [Name in SubmissionFile]?: File } & {
  readonly 'dictionary.txt'?: Dictionary;
  readonly 'assignment.yaml'?: Assignment;
  /** Set where `board.txt` is that of a folder above: its name in a row's `inputs`. */
  readonly sharedBoard?: string;
};
export type Inputs = Found<Stored, RunDictionary, RunAssignment>;
type Versioned = { readonly version: string };

type FileIn<File> = (path: string, name: SubmissionFile) => Promise<File | undefined>;

/** Which files a result depends on. `inputsIn` of expected-rows.ts says the same of a listing. */
async function gather<File, Dictionary, Assignment>(
  path: string,
  file: FileIn<File>,
  dictionary: () => Promise<Dictionary | undefined>,
  assignment: () => Promise<Assignment | undefined>,
): Promise<Found<File, Dictionary, Assignment>> {
  const [board, words, output, ofDictionary, ofAssignment] = await allDone([
    file(path, 'board.txt'),
    file(path, 'words.txt'),
    file(path, 'output.txt'),
    dictionary(),
    assignment(),
  ]);
  const ending = output && (await file(path, 'ending.json'));
  const shared = !board && (words || output) ? await nearestBoard(path, file) : undefined;
  return {
    'board.txt': board ?? shared?.board,
    'words.txt': words,
    'output.txt': output,
    'ending.json': ending,
    'dictionary.txt': ofDictionary,
    'assignment.yaml': ofAssignment,
    sharedBoard: shared?.name,
  };
}

async function nearestBoard<File>(
  path: string,
  file: FileIn<File>,
): Promise<{ name: string; board: File } | undefined> {
  for (const above of boardsAbove(path)) {
    const board = await file(above.path, 'board.txt');
    if (board) return { name: above.name, board };
  }
  return undefined;
}

export const readInputs = (bucket: Bucket, dictionaries: Dictionaries, id: SubmissionId): Promise<Inputs> =>
  gather(
    id.path,
    (path, name) => bucket.get(inputKey({ run: id.run, path }, name), inputLimits[name]),
    () => dictionaries(inputKey(id, 'dictionary.txt')),
    () => readRunAssignment(bucket, inputKey(id, 'assignment.yaml')),
  );

export function versionsOf(found: Found<Versioned, Versioned, Versioned>): Versions {
  const versions: Record<string, string> = {};
  for (const name of inputFiles) {
    const file = found[name];
    if (!file) continue;
    const listedAs = name === 'board.txt' ? (found.sharedBoard ?? name) : name;
    versions[listedAs] = file.version;
  }
  return versions;
}

export type Heads = { head(key: string): Promise<Versioned | undefined> };

/** What a fresh row's `inputs` would be. */
export async function currentVersions(bucket: Heads, id: SubmissionId): Promise<Versions> {
  const found = await gather(
    id.path,
    (path, name) => bucket.head(inputKey({ run: id.run, path }, name)),
    () => bucket.head(inputKey(id, 'dictionary.txt')),
    () => bucket.head(inputKey(id, 'assignment.yaml')),
  );
  return versionsOf(found);
}

export const haveChanged = async (bucket: Heads, id: SubmissionId, seen: Versions): Promise<boolean> =>
  !sameVersions(seen, await currentVersions(bucket, id));

/** A writer's second look: whether all that it went by is as it was. */
export async function stillHolds(
  { bucket, table, isExclusive }: Stores,
  id: SubmissionId,
  seen: Versions,
  wasShared: boolean,
): Promise<boolean> {
  if (isExclusive) return true;
  if (await haveChanged(bucket, id, seen)) return false;
  return wasShared === (await isOnlyShared(table, id, seen));
}

export const isDeleted = (versions: Versions): boolean => submissionFiles.every((name) => !(name in versions));
