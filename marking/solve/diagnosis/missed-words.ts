// Two mistakes miss other words for each order of trying the neighbours, so no one model fits every such program.
import { groupBy } from '../../names.ts';
import { findPath } from '../board/paths.ts';
import type { DueWord, Puzzle } from '../board/puzzle.ts';
import { type Evidence, foundIn, missedIn, sumOver } from '../slips/evidence.ts';

/** If the mistake were another, it would have left this many signs. */
const LEAST_SIGNS_LACKING = 5;
const MOST_CELLS_OF_A_SHORT_WORD = 5;
const MOST_WORDS_TRACED = 300;

const pathTo = ({ cells }: DueWord, { columns }: Puzzle): number[] =>
  cells.map(([row, column]) => row * columns + column);

/** The paths of the words that have only one. */
function onlyPaths(words: readonly DueWord[], puzzle: Puzzle): number[][] {
  return words.flatMap((due) => {
    const path = pathTo(due, puzzle);
    return findPath(due.word, puzzle.moves, (other) => other.join() !== path.join()) ? [] : [path];
  });
}

/** How often paths from one start come to one cell by different ways. */
function meetingsOf(paths: readonly number[][]): number {
  const starts = new Set(paths.flatMap((path) => path.map((_, index) => path.slice(0, index + 1).join())));
  const ways = groupBy(starts, (start) => start.replace(/,.*,/, ','));
  return starts.size - ways.size;
}

/** A search that never frees a cell comes to it once from each start. So does one that goes in few directions. */
function neverFreesCells(cases: readonly Evidence[]): boolean {
  const small = cases.filter(({ puzzle, isWhole }) => isWhole && puzzle.due.size <= MOST_WORDS_TRACED);
  const steps = new Set<string>();
  for (const { found, puzzle } of small) {
    if (puzzle.game.reuseCells || meetingsOf(onlyPaths(found, puzzle)) > 0) return false;
    for (const { cells } of found.filter((due) => onlyPaths([due], puzzle).length > 0)) {
      for (const [index, [row, column]] of cells.slice(1).entries()) {
        steps.add(`${row - (cells[index]?.[0] ?? 0)},${column - (cells[index]?.[1] ?? 0)}`);
      }
    }
  }
  const meetings = sumOver(small, ({ found, missed, puzzle }) => meetingsOf(onlyPaths([...found, ...missed], puzzle)));
  const shareFound = foundIn(small) / sumOver(small, ({ found, missed }) => found.length + missed.length);
  const goesEveryWay = steps.size >= (small[0]?.puzzle.game.diagonals ? 6 : 4);
  return goesEveryWay && meetings * shareFound >= LEAST_SIGNS_LACKING;
}

/** At some step of the word, two neighbours have the letter that comes next. */
function hasAChoice(due: DueWord, puzzle: Puzzle): boolean {
  const { tiles, next } = puzzle.moves;
  const path = pathTo(due, puzzle);
  return path.slice(1).some((cell, index) => {
    const others = next[path[index] ?? 0]?.filter((other) => other !== cell) ?? [];
    return others.some((other) => tiles[other] === tiles[cell]);
  });
}

function takesFirstChoice(cases: readonly Evidence[]): boolean {
  if (cases.some((each) => missedIn(each).some((due) => !hasAChoice(due, each.puzzle)))) return false;
  const missed = cases.flatMap(missedIn);
  const foundWithChoice = sumOver(cases, ({ found, puzzle }) => found.filter((due) => hasAChoice(due, puzzle)).length);
  const shareMissed = missed.length / (missed.length + foundWithChoice);
  // Nearly every long word has a choice somewhere.
  const short = missed.filter(({ cells }) => cells.length <= MOST_CELLS_OF_A_SHORT_WORD);
  const isOfShortWords = new Set(short.map(({ word }) => word)).size >= LEAST_SIGNS_LACKING;
  return isOfShortWords && shareMissed * (foundIn(cases) - foundWithChoice) >= LEAST_SIGNS_LACKING;
}

/** Completes "Your program ...", if it does not backtrack. */
export function howItFailsToBacktrack(cases: readonly Evidence[]): string | undefined {
  if (takesFirstChoice(cases)) return 'does not try every neighbour that has the right letter';
  return neverFreesCells(cases) ? 'never frees a cell when its search backs out of it' : undefined;
}
