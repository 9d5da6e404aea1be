// The words of a dictionary that can be put on a game's boards.
import type { Game } from '../../../../assignment/course.ts';
import type { Random } from '../../../../engine/random.ts';
import { isOffensive } from '../../../cases/generate/offensive.ts';
import { alphabet } from '../../../cases/generate/shape.ts';

export type WordTest = (word: string) => boolean;

/** One letter for each tile. A Q with no U after it gets the Qu tile too, where it is a trap. */
export const tilesOf = (word: string, { qIsQu }: Game): string => (qIsQu ? word.replaceAll('QU', 'Q') : word);

/** The fewest cells that a word could lie on. It is infinite for a word that the game's boards cannot hold. */
export function cellsNeeded(word: string, game: Game): number {
  const tiles = tilesOf(word, game);
  const { repeatedLetters } = game.board;
  if (!game.reuseCells) return repeatedLetters || !/(.).*\1/.test(tiles) ? tiles.length : Number.POSITIVE_INFINITY;
  const doubled = new Set(tiles.match(/(.)(?=\1)/g)).size;
  return repeatedLetters || doubled === 0 ? new Set(tiles).size + doubled : Number.POSITIVE_INFINITY;
}

export interface WordStock {
  /** The letters, the commonest first, and how often each occurs. */
  readonly letterCounts: readonly { readonly letter: string; readonly count: number }[];
  /** The words that pass a test and need no more than so many cells. */
  all(isWanted: WordTest, cells: number): readonly string[];
  /** One of those at random. If `isChoosy`, it tries for one that has no Q and is not offensive. */
  pick(isWanted: WordTest, cells: number, random: Random, isChoosy: boolean): string | undefined;
}

const PICKS = 20;

export function wordStockOf(words: Iterable<string>, game: Game, mostCells: number): WordStock {
  const byCells: string[][] = [];
  const counts = alphabet.map((letter) => ({ letter, count: 0 }));
  for (const word of words) {
    const cells = cellsNeeded(word, game);
    if (cells > mostCells) continue;
    byCells[cells] ??= [];
    byCells[cells].push(word);
    for (let at = 0; at < word.length; at++) {
      const entry = counts[word.charCodeAt(at) - 'A'.charCodeAt(0)];
      if (entry) entry.count++;
    }
  }

  const found = new Map<WordTest, (readonly string[])[]>();
  function all(isWanted: WordTest, cells: number): readonly string[] {
    const bySize = found.get(isWanted) ?? [];
    found.set(isWanted, bySize);
    bySize[cells] ??= byCells.slice(0, cells + 1).flatMap((group) => group.filter(isWanted));
    return bySize[cells];
  }

  return {
    letterCounts: counts.sort((a, b) => b.count - a.count),
    all,
    pick(isWanted, cells, random, isChoosy) {
      const choices = all(isWanted, cells);
      const picks = Array.from({ length: isChoosy ? PICKS : 1 }, () => choices[Math.floor(random() * choices.length)]);
      const isDecent = (word = ''): boolean => !isOffensive(word);
      return picks.find((word) => !word?.includes('Q') && isDecent(word)) ?? picks.find(isDecent) ?? picks[0];
    },
  };
}
