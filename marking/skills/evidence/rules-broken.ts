import type { SkillId } from '../../../assignment/skills.ts';
import { type Board, cellsOf } from '../../../engine/board.ts';
import { MIN_LENGTH } from '../../../engine/score.ts';
import { touches } from '../../mistakes/model/steps.ts';
import { groupBy } from '../../names.ts';

/** A rule of the game, under the name of the skill that keeps it. */
export type WordRule = Extract<SkillId, 'tracing' | 'no-reuse' | 'on-board' | 'length'>;

/**
 * Gives every rule that an upper-case word breaks, where the engine gives only the first. On a board with repeated
 * letters, a word that breaks none of them here may still need a cell twice: only a search can tell.
 */
export function rulesBrokenOn(board: Board): (word: string) => WordRule[] {
  const tiles = board.flat();
  const cellsByTile = groupBy(cellsOf(board).slice(0, tiles.length), ([row, column]) => board[row]?.[column]);
  const tilePattern = cellsByTile.has('QU') ? /QU|./gs : /./gs;

  /** Staying in a cell is no gap, and neither is a step to or from a letter that has no cell. */
  function hasGap(wordTiles: readonly string[]): boolean {
    let reached = cellsByTile.get(wordTiles[0]) ?? [];
    for (const tile of wordTiles.slice(1)) {
      const before = reached;
      reached = cellsByTile.get(tile) ?? [];
      if (before.length === 0 || reached.length === 0) continue;
      reached = reached.filter(([row, column]) => before.some((from) => touches(row - from[0], column - from[1])));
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
    if (needsMoreCells(wordTiles)) broken.push('no-reuse');
    if (wordTiles.some((tile) => !cellsByTile.has(tile))) broken.push('on-board');
    if (word.length < MIN_LENGTH) broken.push('length');
    return broken;
  };
}
