// The dictionary and provided/, for an instructor who can reach the folder only through the console.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { editYaml } from '../../assignment/form/edit-yaml.ts';
import { DEFAULT_DICTIONARY_FILE } from '../../assignment/presets.ts';
import { ASSIGNMENT_FILE } from '../../assignment/read-settings.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { formatProblem, readDictionary } from '../../engine/index.ts';
import { MOST_PROVIDED_MIB } from '../../pipeline/exam/read-provided.ts';
import { failure, type Notice, warning } from '../../views/notice.ts';
import { defaultDictionaryPath } from '../assets.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { writing } from '../disk/file-errors.ts';
import { asFolder } from '../disk/folder.ts';
import { readDictionaryFile } from '../disk/read-file.ts';
import { writeWhole } from '../disk/write-whole.ts';
import { accept, reporterFor } from '../reporter.ts';
import { checkName } from './check-name.ts';
import { saveAsText } from './edit-settings.ts';
import { courseIn } from './read-cases.ts';
import { setAside } from './set-aside.ts';
import { savedSettings } from './settings-files.ts';

export { MOST_PROVIDED_MIB };

export interface SentFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface OwnFiles {
  /** The file that the settings name, or a dictionary.txt that they do not. */
  readonly dictionary: { readonly name: string; readonly isInUse: boolean; readonly exists: boolean };
  readonly provided: readonly { readonly path: string; readonly size: number }[];
}

const unheard = reporterFor({});

export function ownFiles(folder: string): OwnFiles {
  const inUse = courseIn(folder).game.dictionary;
  const name = inUse ?? DEFAULT_DICTIONARY_FILE;
  const found = fileBeside(folder, name, unheard);
  return {
    dictionary: { name: basename(found ?? name), isInUse: inUse !== undefined, exists: found !== undefined },
    provided: asFolder(folder).findFolder('provided', unheard)?.list(unheard) ?? [],
  };
}

/** How many of its words count, and what the reader says of the rest. */
export function dictionaryFindings(folder: string, name: string): { words?: number; notices: Notice[] } {
  const read = readDictionaryFile(join(folder, name));
  if (!read.ok) return { notices: read.errors.map((problem) => failure(formatProblem(problem))) };
  return { words: read.value.size, notices: read.warnings.map((problem) => warning(formatProblem(problem))) };
}

export const builtInDictionary = (): SentFile => ({
  name: DEFAULT_DICTIONARY_FILE,
  bytes: readFileSync(defaultDictionaryPath()),
});

/** It takes the name that the settings give the dictionary. Settings that have none are given one. */
export async function saveDictionary(folder: string, sent: SentFile): Promise<void> {
  accept(readDictionary(sent.bytes, { file: sent.name }), unheard);
  const { name, isInUse, exists } = ownFiles(folder).dictionary;
  if (!isInUse) {
    const saved = savedSettings(folder);
    const text = editYaml(saved[ASSIGNMENT_FILE].text, [{ path: ['game', 'dictionary'], value: name }]);
    await saveAsText(folder, ASSIGNMENT_FILE, text, saved.version);
  }
  await setAside(folder, 'dictionary', exists ? [name] : [], () => writeWhole(join(folder, name), [sent.bytes]));
}

export async function removeDictionary(folder: string): Promise<void> {
  const { name, exists } = ownFiles(folder).dictionary;
  if (exists) await setAside(folder, 'dictionary', [name]);
}

/** As it is spelt in this folder. */
const providedName = (folder: string): string => basename(fileBeside(folder, 'provided', unheard) ?? 'provided');

export async function saveProvided(folder: string, files: readonly SentFile[]): Promise<void> {
  for (const { name } of files) checkName(name, 'a file');
  const sentNames = files.map(({ name }) => name.toLowerCase());
  const isReplaced = (name: string): boolean => sentNames.includes(name.toLowerCase());
  const kept = ownFiles(folder).provided.filter(({ path }) => !isReplaced(path));
  const sizes = [...kept.map(({ size }) => size), ...files.map(({ bytes }) => bytes.length)];
  if (sizes.reduce((sum, size) => sum + size, 0) > MOST_PROVIDED_MIB * 2 ** 20) {
    throw new GraderError('bad-input', `The provided files may take at most ${MOST_PROVIDED_MIB} MiB in all.`);
  }
  const provided = providedName(folder);
  const inside = join(folder, provided);
  await writing(inside, () => mkdirSync(inside, { recursive: true }));
  const replaced = readdirSync(inside)
    .filter(isReplaced)
    .map((name) => join(provided, name));
  await setAside(folder, 'provided', replaced, async () => {
    for (const { name, bytes } of files) await writeWhole(join(inside, name), [bytes]);
  });
}

export async function removeProvided(folder: string, path: string): Promise<void> {
  if (!ownFiles(folder).provided.some((file) => file.path === path)) {
    throw new GraderError('not-found', `No file "${path}" is provided.`);
  }
  await setAside(folder, 'provided', [join(providedName(folder), path)]);
}
