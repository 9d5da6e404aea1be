// A program that looks for its input where the course does not put it.
import { type Course, hasWordList } from '../../../assignment/course.ts';
import type { StdinFeed } from '../../../marking/program-version.ts';
import { change, quoted, type Repair } from './repair.ts';
import type { Source } from './source.ts';
import { setOf, type Token } from './tokens.ts';

/** Where a driver reads the case, or the course gives it in another way, the student's program opens none. */
function caseFilesOf(course: Course): string[] {
  const { input, main, boardFile, wordsFile } = course.program;
  if (input !== 'files' || main !== undefined) return [];
  return hasWordList(course) ? [boardFile, wordsFile] : [boardFile];
}

const nameIn = (path: string): string => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

/** The one of `files` that a literal names, in any folder and any letter case. */
function fileNamedBy({ kind, text }: Token, files: readonly string[]): string | undefined {
  if (kind !== 'literal') return undefined;
  const name = Buffer.from(nameIn(text.slice(1, -1)), 'latin1').toString();
  return files.find((file) => nameIn(file).toLowerCase() === name.toLowerCase());
}

/** Each path to one of the course's files, cut to that file's name. */
export function cutPaths({ tokens }: Source, course: Course): Repair[] {
  const { dictionary } = course.game;
  const files = [...caseFilesOf(course), ...(dictionary === undefined ? [] : [dictionary])];
  return tokens.flatMap((token) => {
    const file = fileNamedBy(token, files);
    const right = Buffer.from(file ?? '').toString('latin1');
    const isRight = [`"${right}"`, `"./${right}"`].includes(token.text);
    return file === undefined || isRight ? [] : change(token, `"${right}"`);
  });
}

const stdinReaders = setOf('stdin scanf scanf_s gets gets_s getchar');
const fileOpeners = setOf('fopen fopen_s freopen open');

export interface Feed {
  readonly stdin: StdinFeed;
  /** The file that first reads standard input. */
  readonly source: Source;
  readonly repair: Repair;
}

/** What a program that reads standard input may be waiting for: whichever of the case's files it never names. */
export function stdinFeedsFor(sources: readonly Source[], course: Course): Feed[] {
  const reads = ({ text }: Token): boolean => stdinReaders.has(text);
  const source = sources.find(({ tokens }) => tokens.some(reads));
  const tokens = sources.flatMap((each) => each.tokens);
  const files = caseFilesOf(course);
  const opensFiles = tokens.some(({ text }) => fileOpeners.has(text));
  const unread = files.filter((file) => !opensFiles || !tokens.some((token) => fileNamedBy(token, [file])));
  if (!source || files.length === 0) return [];

  const line = source.tokens.find(reads)?.line ?? null;
  const namesOf = (some: readonly string[]): string =>
    some.map((file) => quoted(Buffer.from(file).toString('latin1'))).join(' and then ');
  const feed = (stdin: StdinFeed, what: string): Feed => {
    return { stdin, source, repair: { line, message: `Fed ${what} to standard input, which the program reads.` } };
  };
  function contentsOf(some: readonly string[]): Feed {
    const oneFile = some[0] === course.program.boardFile ? 'board' : 'words';
    return feed(some.length === 2 ? 'board-and-words' : oneFile, namesOf(some));
  }

  // It opens every file, and may have `scanf` where `fscanf` was meant. `getchar` alone is a pause.
  if (unread.length === 0) {
    if (!tokens.some((token) => reads(token) && token.text !== 'getchar')) return [];
    return [...files.map((file) => [file]), ...(files.length > 1 ? [files] : [])].map(contentsOf);
  }
  if (!opensFiles || unread.length < files.length) return [contentsOf(unread)];
  return [feed('file-names', `the name of ${namesOf(unread)}`), contentsOf(unread)];
}
