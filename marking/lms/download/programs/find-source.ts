import type { Work } from '../../../marks/student-record.ts';
import type { HandedInFile, OpenArchive } from '../download.ts';
import { baseName, isArchive, isFolder, isSource } from '../file-kinds.ts';
import { MOST_SOURCE_BYTES, MOST_SOURCE_MIB } from '../languages/read-code.ts';
import { isBesideThePoint, isFromTools, isProvided, type Wanted, wantedByExam, wantedFileOf } from '../wanted.ts';
import { chooseProgram } from './choose-program.ts';
import { findHeaders, type IncludedInVain } from './find-headers.ts';
import { findProjectFiles } from './find-project-files.ts';
import { type OpenedFiles, openOwnArchives, type UnopenedArchive } from './open-own-archives.ts';
import { whyNoSource } from './why-no-source.ts';

const MOST_FILES_LISTED = 50;

export interface FoundSource extends Pick<Work, 'files' | 'source' | 'message' | 'wantedFile'> {
  /** The program, and then its headers. Empty without a source. */
  readonly built: readonly HandedInFile[];
  /** The other files that could as well have been the program. */
  readonly rivals: readonly HandedInFile[];
  /** The source files that are not built, rivals included. */
  readonly leftOut: readonly HandedInFile[];
  readonly includedInVain: readonly IncludedInVain[];
  /** Every file that is not built, source or not. */
  readonly unbuilt: readonly HandedInFile[];
  readonly unopened: readonly UnopenedArchive[];
}

/** Files that cannot be the program, but may be a part of it. */
export interface OtherFiles {
  /** Taken only where the program names them: a student may hand in again only what has changed. */
  readonly spare?: readonly HandedInFile[];
  /** Taken as if they had been handed in with it. */
  readonly beside?: readonly HandedInFile[];
}

/** Picks the program and its other files from one attempt, whose files come newest first. */
export async function findSource(
  handedIn: readonly HandedInFile[],
  openArchive: OpenArchive,
  wanted: Wanted = wantedByExam,
  { spare = [], beside = [] }: OtherFiles = {},
): Promise<FoundSource> {
  const hasRequiredFile = handedIn.some(({ path }) => path === wanted.file);
  const opened = hasRequiredFile
    ? leaveUnopened(handedIn, wanted)
    : await openOwnArchives(handedIn, openArchive, wanted);
  const { unopened } = opened;
  const paths = pathsToList(opened.files, wanted);
  const listing = { files: paths.slice(0, MOST_FILES_LISTED), ...wantedFileOf(wanted) };
  const sources = opened.files.filter(({ path }) => isSource(path) && !isBesideThePoint(path, wanted));
  const without = (message: string): FoundSource => {
    return {
      ...listing,
      message,
      built: [],
      rivals: [],
      leftOut: sources,
      includedInVain: [],
      unbuilt: opened.files,
      unopened,
    };
  };

  const choice = await chooseProgram(opened.files, wanted);
  if (!choice)
    return without([whyNoSource(paths, wanted), ...unopened.map(({ path, why }) => `${path}: ${why}`)].join(' '));
  const { program, rivals } = choice;
  if (program.size > MOST_SOURCE_BYTES) {
    return without(`${program.path} is over the limit of ${MOST_SOURCE_MIB} MiB for a program.`);
  }

  const bytes = await program.read();
  const { headers, includedInVain } = wanted.isProject
    ? await findProjectFiles(program, [...opened.files, ...beside], spare, wanted)
    : await findHeaders(program, bytes, [...opened.files, ...beside, ...spare]);

  const main = stored(baseName(program.path), bytes);
  const included = headers.map((header) => stored(header.name, header.bytes));
  // A copy of a provided file is stored, for the instructor may yet take theirs away.
  const built = [program, ...headers.filter(({ name }) => !isProvided(name, wanted)).map(({ file }) => file)];
  return {
    ...listing,
    source: included.length > 0 ? { ...main, headers: included } : main,
    message: '',
    built,
    rivals: rivals.filter((file) => !built.includes(file)),
    leftOut: [...new Set([...rivals, ...sources])].filter((file) => !built.includes(file)),
    includedInVain,
    unbuilt: opened.files.filter((file) => !built.includes(file) && !isFolder(file.path)),
    unopened,
  };
}

/** A project may hold thousands of files, and only the first are listed. */
function pathsToList(files: readonly HandedInFile[], wanted: Wanted): string[] {
  const paths = files.map(({ path }) => path);
  if (!wanted.isProject) return paths;
  const placeOf = (path: string): number => {
    if (baseName(path) === wanted.file) return 0;
    return isSource(path) || isArchive(path) ? 1 : 2;
  };
  const own = paths.filter((path) => !isFromTools(path, wanted));
  return (own.length > 0 ? own : paths).sort((a, b) => placeOf(a) - placeOf(b));
}

function leaveUnopened(files: readonly HandedInFile[], wanted: Wanted): OpenedFiles {
  const why = `The ${wanted.file} beside it was marked.`;
  return {
    files,
    unopened: files
      .filter(({ path }) => isArchive(path) && !isFromTools(path, wanted))
      .map(({ path }) => ({ path, why })),
  };
}

function stored(file: string, bytes: Uint8Array): { file: string; base64: string } {
  return { file, base64: Buffer.from(bytes).toString('base64') };
}
