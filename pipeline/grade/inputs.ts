import { byteLimits } from '../../engine/index.ts';
import { allDone } from '../all-done.ts';
import { type InputFile, inputKey, type SubmissionFile, submissionFiles } from '../keys.ts';
import { type SubmissionId, sameVersions, type Versions } from '../row.ts';
import type { Bucket, Stored } from '../stores.ts';
import type { Dictionaries, RunDictionary } from './dictionaries.ts';
import { MAX_ASSIGNMENT_BYTES, type RunAssignment, readRunAssignment } from './run-assignment.ts';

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
};
export type Inputs = Found<Stored, RunDictionary, RunAssignment>;
type Versioned = { readonly version: string };

/** The one statement of which files a result depends on. */
async function gather<File, Dictionary, Assignment>(
  file: (name: SubmissionFile) => Promise<File | undefined>,
  dictionary: () => Promise<Dictionary | undefined>,
  assignment: () => Promise<Assignment | undefined>,
): Promise<Found<File, Dictionary, Assignment>> {
  const [board, words, output, ofDictionary, ofAssignment] = await allDone([
    file('board.txt'),
    file('words.txt'),
    file('output.txt'),
    dictionary(),
    assignment(),
  ]);
  const ending = output && (await file('ending.json'));
  return {
    'board.txt': board,
    'words.txt': words,
    'output.txt': output,
    'ending.json': ending,
    'dictionary.txt': ofDictionary,
    'assignment.yaml': ofAssignment,
  };
}

export const readInputs = (bucket: Bucket, dictionaries: Dictionaries, id: SubmissionId): Promise<Inputs> =>
  gather(
    (name) => bucket.get(inputKey(id, name), inputLimits[name]),
    () => dictionaries(inputKey(id, 'dictionary.txt')),
    () => readRunAssignment(bucket, inputKey(id, 'assignment.yaml')),
  );

export function versionsOf(found: Found<Versioned, Versioned, Versioned>): Versions {
  const versions: Record<string, string> = {};
  for (const [name, file] of Object.entries(found)) if (file) versions[name] = file.version;
  return versions;
}

export type Heads = { head(key: string): Promise<Versioned | undefined> };

/** What a fresh row's `inputs` would be. */
export async function currentVersions(bucket: Heads, id: SubmissionId): Promise<Versions> {
  const head = (name: InputFile): Promise<Versioned | undefined> => bucket.head(inputKey(id, name));
  return versionsOf(
    await gather(
      head,
      () => head('dictionary.txt'),
      () => head('assignment.yaml'),
    ),
  );
}

export const haveChanged = async (bucket: Heads, id: SubmissionId, seen: Versions): Promise<boolean> =>
  !sameVersions(seen, await currentVersions(bucket, id));

export const isDeleted = (versions: Versions): boolean => submissionFiles.every((name) => !(name in versions));
