import { decodeText } from '../../../../engine/read/decode-text.ts';
import { byName } from '../../../names.ts';
import type { HandedInFile } from '../download.ts';
import { baseName, folderOf } from '../file-kinds.ts';

export const MOST_SOURCE_MIB = 1;
export const MOST_SOURCE_BYTES = MOST_SOURCE_MIB * 2 ** 20;
/** With more candidates than this, the names alone decide among the rest. */
const MOST_FILES_READ = 50;

/** In order of preference. All but the first break the file-name rule, and are run to show what they would earn. */
const SOURCE_NAMES = [
  /^boggle\.c$/,
  /^boggle\.c$/i,
  /boggle.*\.c$/i,
  /\.c$/i,
  /\.c\.txt$|\.(cpp|cc)$|^boggle(\.txt)?$/i,
];

/** In a path, these mark a file that was set aside, or that the instructor added, as in Sakai's feedback folder. */
const SET_ASIDE = /(?<!\p{L})(old|backups?|bak|copy|drafts?|feedback|starter|skeleton|template)(?!\p{L})/giu;

export interface Choice {
  readonly program: HandedInFile;
  /** The other files that could as well have been the program. */
  readonly rivals: readonly HandedInFile[];
}

/** Picks the program from a student's files, which come newest first. */
export async function chooseProgram(files: readonly HandedInFile[]): Promise<Choice | undefined> {
  const [likeliest, ...others] = files.filter((file) => rankOf(file) >= 0).sort(likeliestFirst);
  if (!likeliest) return undefined;
  const candidates = [likeliest, ...others.filter((other) => competes(other, likeliest))];
  if (candidates.length === 1) return { program: likeliest, rivals: [] };

  const wholePrograms: HandedInFile[] = [];
  for (const file of candidates.slice(0, MOST_FILES_READ)) if (await definesMain(file)) wholePrograms.push(file);
  const [program = likeliest, ...rivals] = wholePrograms.length > 0 ? wholePrograms : candidates;
  return { program, rivals };
}

/** The place of a file's name in `SOURCE_NAMES`, or -1. */
const rankOf = ({ path }: HandedInFile): number => SOURCE_NAMES.findIndex((name) => name.test(baseName(path)));

const depthOf = ({ path }: HandedInFile): number => path.split('/').length;

const timesSetAside = ({ path }: HandedInFile): number => path.match(SET_ASIDE)?.length ?? 0;

const withoutNumbers = ({ path }: HandedInFile): string => path.replace(/\d+/g, '');

/**
 * The better name wins, then the file that was not set aside, then the one nearer the top, then `v2` over `v1`.
 * Files that tie stay newest first.
 */
function likeliestFirst(a: HandedInFile, b: HandedInFile): number {
  const order = rankOf(a) - rankOf(b) || timesSetAside(a) - timesSetAside(b) || depthOf(a) - depthOf(b);
  if (order !== 0) return order;
  return withoutNumbers(a) === withoutNumbers(b) ? byName(b.path, a.path) : 0;
}

function competes(other: HandedInFile, likeliest: HandedInFile): boolean {
  // The same path twice is a file that was handed in again.
  if (other.path === likeliest.path) return false;
  const hasAsGoodAName = rankOf(other) === rankOf(likeliest);
  if (folderOf(other.path) === folderOf(likeliest.path)) return hasAsGoodAName;
  // What lies below a program is a part of its project, such as a backup.
  if (other.path.startsWith(folderOf(likeliest.path))) return hasAsGoodAName && rankOf(likeliest) > 0;
  return hasAsGoodAName || /boggle.*\.c$/i.test(baseName(other.path));
}

async function definesMain(file: HandedInFile): Promise<boolean> {
  return file.size <= MOST_SOURCE_BYTES && /\bmain\s*\(/.test(decodeText(await file.read()));
}
