// The words of a dictionary that can be put on a game's boards.
import type { Game } from '../../../../assignment/course.ts';
import { type Random, shuffle } from '../../../../engine/random.ts';
import { range } from '../../../cases/exam-board.ts';
import { isOffensive } from '../../../cases/generate/offensive.ts';
import { pick } from '../../../cases/generate/pick.ts';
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
  /** Whether any word passes a test and needs no more than so many cells. */
  has(isWanted: WordTest, cells: number): boolean;
  /** The length of each word that needs no more than so many cells. */
  lengthsUpTo(cells: number): number[];
  /** A word that `has` would find, as likely short as long. If `isChoosy`, it tries for one that has no Q and is not offensive. */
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
  function needing(cells: number, isWanted: WordTest): readonly string[] {
    const groups = found.get(isWanted) ?? [];
    found.set(isWanted, groups);
    groups[cells] ??= byCells[cells]?.filter(isWanted) ?? [];
    return groups[cells];
  }
  const upTo = (cells: number): number[] => range(1, Math.min(cells, byCells.length));

  return {
    letterCounts: counts.sort((a, b) => b.count - a.count),
    has: (isWanted, cells) => upTo(cells).some((needed) => needing(needed, isWanted).length > 0),
    lengthsUpTo: (cells) => upTo(cells).flatMap((needed) => byCells[needed]?.map((word) => word.length) ?? []),
    pick(isWanted, cells, random, isChoosy) {
      const picks: string[] = [];
      while (picks.length < (isChoosy ? PICKS : 1)) {
        const needed = shuffle(upTo(cells), random).find((each) => needing(each, isWanted).length > 0) ?? 0;
        const word = pick(needing(needed, isWanted), random);
        if (word === undefined || (!word.includes('Q') && !isOffensive(word))) return word;
        picks.push(word);
      }
      return picks.find((word) => !isOffensive(word)) ?? picks[0];
    },
  };
}
