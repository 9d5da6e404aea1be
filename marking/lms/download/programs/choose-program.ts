import { decodeText } from '../../../../engine/read/decode-text.ts';
import { byName } from '../../../names.ts';
import type { HandedInFile } from '../download.ts';
import { baseName, folderOf } from '../file-kinds.ts';
import { MOST_SOURCE_BYTES, readers } from '../languages/read-code.ts';
import {
  hasStem,
  isBesideThePoint,
  isFromTools,
  isInLanguage,
  isProvided,
  isWantedName,
  type Wanted,
} from '../wanted.ts';
import { MOST_FILES_READ, wholeProgramsAmong } from './whole-programs.ts';

/** In order of preference. All but the first break the file-name rule, and are run to show what they would earn. */
const SOURCE_NAMES: readonly ((name: string, wanted: Wanted) => boolean)[] = [
  (name, { file }) => name === file,
  isWantedName,
  isCalledLikeIt,
  isInLanguage,
  hasWrongEnding,
];

function isCalledLikeIt(name: string, wanted: Wanted): boolean {
  return hasStem(name, wanted) && isInLanguage(name, wanted);
}

function hasWrongEnding(name: string, wanted: Wanted): boolean {
  const withoutTxt = name.replace(/\.txt$/i, '');
  if (isInLanguage(withoutTxt, wanted)) return true;
  // Beside Board.java, a board.txt is a board.
  if (withoutTxt.toLowerCase() === wanted.stem.toLowerCase()) return !wanted.isProject;
  return wanted.language === 'c' && /\.(cpp|cc)$/i.test(name);
}

/** In a path, these mark a file that was set aside, or that the instructor added, as in Sakai's feedback folder. */
const SET_ASIDE = /(?<!\p{L})(old|backups?|bak|copy|drafts?|feedback|starter|skeleton|template)(?!\p{L})/giu;

export interface Choice {
  readonly program: HandedInFile;
  /** The other files that could as well have been the program. */
  readonly rivals: readonly HandedInFile[];
}

/** Picks the program from a student's files, which come newest first. */
export async function chooseProgram(files: readonly HandedInFile[], wanted: Wanted): Promise<Choice | undefined> {
  const possible = files
    .filter((file) => rankOf(file, wanted) >= 0 && !isFromTools(file.path, wanted) && !isProvided(file.path, wanted))
    .sort((a, b) => rankOf(a, wanted) - rankOf(b, wanted) || likeliestFirst(a, b));
  const [likeliest, ...others] = wanted.isProject ? await withoutHelpers(possible, wanted) : possible;
  if (!likeliest) return undefined;
  const candidates = [likeliest, ...others.filter((other) => competes(other, likeliest, wanted))];
  if (candidates.length === 1) return { program: likeliest, rivals: [] };

  const wholePrograms = wanted.isProject ? await wholeProgramsAmong(candidates, wanted) : await withMain(candidates);
  const [program = likeliest, ...rivals] = wholePrograms.length > 0 ? wholePrograms : candidates;
  return { program, rivals };
}

/** A file with another name is the program only if its code could be, or if there is nothing better. */
async function withoutHelpers(all: readonly HandedInFile[], wanted: Wanted): Promise<readonly HandedInFile[]> {
  const withoutTests = all.filter(({ path }) => !isBesideThePoint(path, wanted));
  const whole = await wholeProgramsAmong(withoutTests, wanted);
  const programs = withoutTests.filter((file) => isWantedName(baseName(file.path), wanted) || whole.includes(file));
  if (programs.length > 0) return programs;
  if (wanted.driver !== undefined) return withoutTests.filter(({ path }) => hasStem(baseName(path), wanted));
  // A beginner may call their only file test.py.
  return withoutTests.length > 0 ? withoutTests : all;
}

/** The place of a file's name in `SOURCE_NAMES`, or -1. */
const rankOf = ({ path }: HandedInFile, wanted: Wanted): number =>
  SOURCE_NAMES.findIndex((fits) => fits(baseName(path), wanted));

const depthOf = ({ path }: HandedInFile): number => path.split('/').length;

export const timesSetAside = (path: string): number => path.match(SET_ASIDE)?.length ?? 0;

const withoutNumbers = ({ path }: HandedInFile): string => path.replace(/\d+/g, '');

/**
 * Of equally good names, the file that was not set aside wins, then the one nearer the top, then `v2` over `v1`.
 * Files that tie stay newest first.
 */
function likeliestFirst(a: HandedInFile, b: HandedInFile): number {
  const order = timesSetAside(a.path) - timesSetAside(b.path) || depthOf(a) - depthOf(b);
  if (order !== 0) return order;
  return withoutNumbers(a) === withoutNumbers(b) ? byName(b.path, a.path) : 0;
}

function competes(other: HandedInFile, likeliest: HandedInFile, wanted: Wanted): boolean {
  // The same path twice is a file that was handed in again.
  if (other.path === likeliest.path) return false;
  const hasAsGoodAName = rankOf(other, wanted) === rankOf(likeliest, wanted);
  if (folderOf(other.path) === folderOf(likeliest.path)) return hasAsGoodAName;
  // What lies below a program is a part of its project, such as a backup.
  if (other.path.startsWith(folderOf(likeliest.path))) return hasAsGoodAName && rankOf(likeliest, wanted) > 0;
  // In a project, app/BoggleMain.java may well start model/Boggle.java.
  if (wanted.isProject && rankOf(likeliest, wanted) === 0) return hasAsGoodAName;
  return hasAsGoodAName || isCalledLikeIt(baseName(other.path), wanted);
}

async function withMain(files: readonly HandedInFile[]): Promise<HandedInFile[]> {
  const found: HandedInFile[] = [];
  for (const file of files.slice(0, MOST_FILES_READ)) {
    if (file.size <= MOST_SOURCE_BYTES && readers.c.startsProgram(decodeText(await file.read()))) found.push(file);
  }
  return found;
}
