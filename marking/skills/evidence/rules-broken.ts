import type { SkillId } from '../../../assignment/skills.ts';
import { type Board, type Cell, cellsOf } from '../../../engine/board.ts';
import type { Exercise } from '../../cases/case.ts';
import { rightBehaviourOf } from '../../mistakes/model/behaviour.ts';
import { allowsStep } from '../../mistakes/model/steps.ts';
import { groupBy } from '../../names.ts';

/** A rule of the game, under the name of the skill that keeps it. */
export type WordRule = Extract<SkillId, 'tracing' | 'no-reuse' | 'on-board' | 'length' | 'dictionary'>;

/**
 * Gives every rule that an upper-case word breaks, where the engine gives only the first. On a board with repeated
 * letters, a word that breaks none of them here may still need a cell twice: only a search can tell.
 */
export function rulesBrokenOn(board: Board, exercise: Exercise): (word: string) => WordRule[] {
  const { minLength, reuseCells } = exercise.course.game;
  const stepping = rightBehaviourOf(exercise);
  const tiles = board.flat();
  const cellsByTile = groupBy(cellsOf(board).slice(0, tiles.length), ([row, column]) => board[row]?.[column]);
  const tilePattern = cellsByTile.has('QU') ? /QU|./gs : /./gs;

  /** Staying in a cell is a use of it twice, unless the game has no rule against that. */
  function mayStep([fromRow, fromColumn]: Cell, [row, column]: Cell): boolean {
    if (row === fromRow && column === fromColumn) return !reuseCells;
    return allowsStep(stepping, row - fromRow, column - fromColumn, board.length, board[0]?.length ?? 0);
  }

  /** A step to or from a letter that has no cell is no gap. */
  function hasGap(wordTiles: readonly string[]): boolean {
    let reached = cellsByTile.get(wordTiles[0]) ?? [];
    for (const tile of wordTiles.slice(1)) {
      const before = reached;
      reached = cellsByTile.get(tile) ?? [];
      if (before.length === 0 || reached.length === 0) continue;
      reached = reached.filter((cell) => before.some((from) => mayStep(from, cell)));
      if (reached.length === 0) return true;
    }
    return false;
  }

  function needsMoreCells(wordTiles: readonly string[]): boolean {
    const uses = [...groupBy(wordTiles, (tile) => tile)];
    return uses.some(([tile, times]) => times.length > (cellsByTile.get(tile)?.length ?? times.length));
  }

  return (word) => {
    const wordTiles = word.match(tilePattern) ?? [];
    const broken: WordRule[] = [];
    if (hasGap(wordTiles)) broken.push('tracing');
    if (!reuseCells && needsMoreCells(wordTiles)) broken.push('no-reuse');
    if (wordTiles.some((tile) => !cellsByTile.has(tile))) broken.push('on-board');
    if (word.length < minLength) broken.push('length');
    if (exercise.dictionary?.has(word) === false) broken.push('dictionary');
    return broken;
  };
}
