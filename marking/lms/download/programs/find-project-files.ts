// The other files of a program that may have several: what it names, wherever that is, and what lies beside it.
import { languages } from '../../../../assignment/languages.ts';
import { folded } from '../../../../assignment/spelling.ts';
import type { HandedInFile } from '../download.ts';
import { baseName, folderOf } from '../file-kinds.ts';
import { isWholeProgram, MOST_SOURCE_BYTES, readCode, readers } from '../languages/read-code.ts';
import { hasStem, isBesideThePoint, isFromTools, isProvided, isWantedName, type Wanted } from '../wanted.ts';
import { type FoundHeaders, type Header, type IncludedInVain, OVER_THE_LIMIT } from './find-headers.ts';
import { finderOf, nearestFirst } from './nearest-file.ts';
import { starterOf } from './whole-programs.ts';

const MOST_FILES_BESIDE = 100;
const MOST_BYTES_BESIDE = 2 * MOST_SOURCE_BYTES;

/** Of `files`, the nearest of each name counts. One of the `spare` files is taken only if it is named, and they lack it. */
export async function findProjectFiles(
  program: HandedInFile,
  files: readonly HandedInFile[],
  spare: readonly HandedInFile[],
  wanted: Wanted,
): Promise<FoundHeaders> {
  const usable = (some: readonly HandedInFile[]): HandedInFile[] =>
    nearestFirst(program, some).filter(({ path }) => !isFromTools(path, wanted) && !hasNameOf(program, path, wanted));
  const own = usable(files);
  const find = finderOf(program, [...own, ...usable(spare)], wanted);
  const beside = await partsBeside(program, own, wanted);
  const programCode = await readCode(program, wanted);
  const nearby = [programCode, ...beside.values()];

  const taken = new Map<string, Header>();
  const overTheLimit = new Map<string, IncludedInVain>();
  let bytesInAll = program.size;

  async function take(name: string, file: HandedInFile): Promise<void> {
    if (taken.has(folded(name))) return;
    if (bytesInAll + file.size > MOST_SOURCE_BYTES) {
      overTheLimit.set(name, { file, why: OVER_THE_LIMIT });
      return;
    }
    bytesInAll += file.size;
    taken.set(folded(name), { name, file, bytes: await file.read() });
    if (!isProvided(name, wanted)) await takeNamedIn(beside.get(file) ?? (await readCode(file, wanted)));
  }

  async function takeNamedIn(code: string): Promise<void> {
    for (const named of readers[wanted.language].namedIn(code, nearby)) {
      const file = find(named);
      if (file) await take(baseName(named.path), file);
    }
  }

  await takeNamedIn(programCode);
  const starter = await starterOf(program, programCode, own, wanted);
  if (starter) await take(baseName(starter.path), starter);
  // What the program does not name may not be needed, so it is not said to be missed.
  const includedInVain = [...overTheLimit.values()];
  const named = new Set([...taken.values()].map(({ file }) => file));
  for (const file of beside.keys()) if (!named.has(file)) await take(baseName(file.path), file);
  return { headers: [...taken.values()].sort((a, b) => (a.name < b.name ? -1 : 1)), includedInVain };
}

/** The program is built under the required name, so no other file can have that. */
const hasNameOf = (program: HandedInFile, path: string, wanted: Wanted): boolean =>
  baseName(path) === baseName(program.path) || isWantedName(baseName(path), wanted);

/** The source files in the program's folder, with their code. Tests and other versions of the program are left out. */
async function partsBeside(
  program: HandedInFile,
  files: readonly HandedInFile[],
  wanted: Wanted,
): Promise<Map<HandedInFile, string>> {
  const isPart = (name: string): boolean =>
    languages[wanted.language].sourceFile.test(name) && (isProvided(name, wanted) || !isBesideThePoint(name, wanted));
  const sources = files.filter(({ path }) => folderOf(path) === folderOf(program.path) && isPart(baseName(path)));
  const parts = new Map<HandedInFile, string>();
  let bytesRead = 0;
  for (const file of sources.slice(0, MOST_FILES_BESIDE)) {
    if (bytesRead + file.size > MOST_BYTES_BESIDE) continue;
    bytesRead += file.size;
    const code = await readCode(file, wanted);
    if (!isOtherVersion(baseName(file.path), code, wanted)) parts.set(file, code);
  }
  return parts;
}

function isOtherVersion(name: string, code: string, wanted: Wanted): boolean {
  // Outside Java, a driver may well call into several files.
  const mayBeAPart = wanted.driver !== undefined && wanted.language !== 'java' && !hasStem(name, wanted);
  return !mayBeAPart && isWholeProgram(code, wanted);
}
