// The game on local files, with no store: checking a pair, and solving a board.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { hasWordList } from '../assignment/course.ts';
import { bareQ } from '../engine/check/case-warnings.ts';
import { GraderError } from '../engine/grader-error.ts';
import { type Board, type Checked, type Problem, type Solution, solve } from '../engine/index.ts';
import { bestFirst } from '../engine/solve/solver.ts';
import { allOf } from '../engine/wording.ts';
import { gradePair } from '../marking/tasks/grade-pair.ts';
import { warning } from '../views/notice.ts';
import { isFolder } from './disk/file-beside.ts';
import { reading, refuseEmptyPath } from './disk/file-errors.ts';
import { readBoardFile, readDictionaryFile, readWordsFile } from './disk/read-file.ts';
import type { LocalGame } from './local-game.ts';
import { accept, type Reporter, tellProblems } from './reporter.ts';

export interface PairFiles {
  readonly board: string;
  readonly words: string;
}

export function pairIn(folder: string): PairFiles {
  refuseEmptyPath(folder);
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) throw new GraderError('bad-input', `${folder}: There is no such folder.`);
  if (!stats.isDirectory()) {
    throw new GraderError('usage', `${folder} is a file. Give a folder, or a board file and a words file.`);
  }
  return { board: inAnyCase(folder, 'board.txt'), words: inAnyCase(folder, 'words.txt') };
}

/** A board file, or the one in a folder. */
export function boardIn(path: string): string {
  return isFolder(path) ? inAnyCase(path, 'board.txt') : path;
}

/** The path of a folder's file called `name` in any letter case. The exact name wins. */
function inAnyCase(folder: string, name: string): string {
  const matches = readdirSync(folder).filter((each) => each.toLowerCase() === name);
  if (matches.includes(name)) return join(folder, name);
  if (matches.length > 1) throw new GraderError('bad-input', `${folder} has both ${allOf(matches.sort())}. Keep one.`);
  return join(folder, matches[0] ?? name);
}

/** The report that a right program prints for a pair. */
export function checkPair(files: PairFiles, { course, qIsQu, dictionary }: LocalGame, reporter: Reporter): Checked {
  const { checked } = gradePair(course, {
    board: readBoardFile(files.board, { qIsQu }),
    words: hasWordList(course) ? readWordsFile(files.words) : undefined,
    dictionary: dictionary === undefined ? undefined : readDictionaryFile(dictionary),
  });
  tellProblems(reporter, checked.warnings, checked.errors);
  return checked;
}

/** Warns of the other files in a pair's folder that `grade` would take notice of. */
export async function warnOfOtherFiles(
  folder: string,
  checked: Checked,
  { dictionary }: LocalGame,
  reporter: Reporter,
): Promise<void> {
  for (const name of readdirSync(folder)) {
    const file = join(folder, name);
    if (name.toLowerCase() === 'dictionary.txt' && dictionary === undefined) {
      reporter.tell(warning(`${file}: Not read. To use it, give --dictionary ${file}`));
    }
    if (name.toLowerCase() === 'expected.txt' && checked.status === 'graded') {
      // Comparing reports is a part of marking, which is slow to load.
      const { expectedWarnings } = await import('../pipeline/exam/cases/check-expected.ts');
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      const read = async (): Promise<Uint8Array> => reading(file, () => readFileSync(file));
      reporter.closeWith(...(await expectedWarnings(file, { size, read }, checked.report())));
    }
  }
}

/** A board to find words on. There a bare Q is worth a warning, since few words can use it. */
export function boardToSolve(
  file: string,
  { qIsQu }: LocalGame,
  reporter: Reporter,
): { board: Board; warnings: Problem[] } {
  const read = readBoardFile(file, { qIsQu });
  const board = accept(read, reporter);
  const aboutQ = bareQ(board, file);
  tellProblems(reporter, aboutQ);
  return { board, warnings: [...read.warnings, ...aboutQ] };
}

/** What `solve --json` prints. */
export interface SolvedBoard extends Solution {
  readonly formatVersion: 1;
  readonly board: Board;
  readonly warnings: readonly Problem[];
}

export function solveBoard(file: string, game: LocalGame, reporter: Reporter): SolvedBoard {
  const { board, warnings } = boardToSolve(file, game, reporter);
  const dictionary = readDictionaryFile(game.dictionary);
  const solution = accept(solve(board, accept(dictionary, reporter), { file, rules: game.course.game }), reporter);
  solution.words.sort(bestFirst);
  return { formatVersion: 1, board, ...solution, warnings: [...warnings, ...dictionary.warnings] };
}
