import { byteLimits } from '../../engine/index.ts';
import { allDone } from '../all-done.ts';
import { type InputFile, inputKey, type SubmissionFile, submissionFiles } from '../keys.ts';
import { type SubmissionId, sameVersions, type Versions } from '../row.ts';
import type { Bucket, Stored } from '../stores.ts';
import type { Dictionaries, RunDictionary } from './dictionaries.ts';

export const inputLimits: Readonly<Record<InputFile, number>> = {
  'board.txt': byteLimits.board,
  'words.txt': byteLimits.words,
  'output.txt': byteLimits.output,
  'ending.json': 64 * 1024,
  'dictionary.txt': byteLimits.dictionary,
};

type Found<File, Dictionary> = { readonly [Name in SubmissionFile]?: File } & {
  readonly 'dictionary.txt'?: Dictionary;
};
export type Inputs = Found<Stored, RunDictionary>;
type Versioned = { readonly version: string };

/** The one statement of which files a result depends on. */
async function gather<File, Dictionary>(
  file: (name: SubmissionFile) => Promise<File | undefined>,
  dictionary: () => Promise<Dictionary | undefined>,
): Promise<Found<File, Dictionary>> {
  const [board, words, output, shared] = await allDone([
    file('board.txt'),
    file('words.txt'),
    file('output.txt'),
    dictionary(),
  ]);
  const ending = output && (await file('ending.json'));
  return {
    'board.txt': board,
    'words.txt': words,
    'output.txt': output,
    'ending.json': ending,
    'dictionary.txt': shared,
  };
}

export const readInputs = (bucket: Bucket, dictionaries: Dictionaries, id: SubmissionId): Promise<Inputs> =>
  gather(
    (name) => bucket.get(inputKey(id, name), inputLimits[name]),
    () => dictionaries(inputKey(id, 'dictionary.txt')),
  );

export function versionsOf(found: Found<Versioned, Versioned>): Versions {
  const versions: Record<string, string> = {};
  for (const [name, file] of Object.entries(found)) if (file) versions[name] = file.version;
  return versions;
}

type Heads = { head(key: string): Promise<Versioned | undefined> };

/** What a fresh row's `inputs` would be. */
export async function currentVersions(bucket: Heads, id: SubmissionId): Promise<Versions> {
  const head = (name: InputFile): Promise<Versioned | undefined> => bucket.head(inputKey(id, name));
  return versionsOf(await gather(head, () => head('dictionary.txt')));
}

export const haveChanged = async (bucket: Bucket, id: SubmissionId, seen: Versions): Promise<boolean> =>
  !sameVersions(seen, await currentVersions(bucket, id));

export const isDeleted = (versions: Versions): boolean => submissionFiles.every((name) => !(name in versions));
