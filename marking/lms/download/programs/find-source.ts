import type { Work } from '../../../marks/student-record.ts';
import { REQUIRED_FILE } from '../../../marks/work-out-marks.ts';
import type { HandedInFile, OpenArchive } from '../download.ts';
import { baseName, isArchive, isFolder, isSource } from '../file-kinds.ts';
import { chooseProgram, MOST_SOURCE_BYTES, MOST_SOURCE_MIB } from './choose-program.ts';
import { findHeaders, type IncludedInVain } from './find-headers.ts';
import { type OpenedFiles, openOwnArchives, type UnopenedArchive } from './open-own-archives.ts';

const MOST_FILES_LISTED = 50;
const MOST_FILES_IN_MESSAGE = 5;

export interface FoundSource extends Pick<Work, 'files' | 'source' | 'message'> {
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

/**
 * Picks the program and its headers from one attempt, whose files come newest first.
 * A student may hand in again only what has changed, so a header may also be among their `earlier` files.
 */
export async function findSource(
  handedIn: readonly HandedInFile[],
  openArchive: OpenArchive,
  earlier: readonly HandedInFile[] = [],
): Promise<FoundSource> {
  const hasRequiredFile = handedIn.some(({ path }) => path === REQUIRED_FILE);
  const opened = hasRequiredFile ? leaveUnopened(handedIn) : await openOwnArchives(handedIn, openArchive);
  const { unopened } = opened;
  const files = opened.files.slice(0, MOST_FILES_LISTED).map(({ path }) => path);
  const sources = opened.files.filter(({ path }) => isSource(path));
  const without = (message: string): FoundSource => {
    return {
      files,
      message,
      built: [],
      rivals: [],
      leftOut: sources,
      includedInVain: [],
      unbuilt: opened.files,
      unopened,
    };
  };

  const choice = await chooseProgram(opened.files);
  if (!choice) return without([whyNoSource(files), ...unopened.map(({ path, why }) => `${path}: ${why}`)].join(' '));
  const { program, rivals } = choice;
  if (program.size > MOST_SOURCE_BYTES) {
    return without(`${program.path} is over the limit of ${MOST_SOURCE_MIB} MiB for a program.`);
  }

  const bytes = await program.read();
  const { headers, includedInVain } = await findHeaders(program, bytes, [...opened.files, ...earlier]);

  const main = stored(baseName(program.path), bytes);
  const included = headers.map((header) => stored(header.name, header.bytes));
  const built = [program, ...headers.map(({ file }) => file)];
  return {
    files,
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

function leaveUnopened(files: readonly HandedInFile[]): OpenedFiles {
  const why = `The ${REQUIRED_FILE} beside it was marked.`;
  return { files, unopened: files.filter(({ path }) => isArchive(path)).map(({ path }) => ({ path, why })) };
}

function stored(file: string, bytes: Uint8Array): { file: string; base64: string } {
  return { file, base64: Buffer.from(bytes).toString('base64') };
}

function whyNoSource(paths: readonly string[]): string {
  if (paths.length === 0) return 'Nothing was handed in.';
  return `No C file was handed in, only ${paths.slice(0, MOST_FILES_IN_MESSAGE).join(', ')}.`;
}
