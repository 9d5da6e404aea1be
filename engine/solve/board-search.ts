// What the wide search and the deep search have in common.

import type { Board } from '../board.ts';
import type { Rulebook } from '../rulebook.ts';
import type { Trie } from './trie.ts';

/** Told of each word once: its length, and arrays that start with its letters' character codes and cells. */
export type OnWord = (length: number, codes: Uint8Array, cells: Uint16Array) => void;

/** Finds a board's words and returns their score, or undefined if it gives up. */
export type BoardSearch = (board: Board, rules: Rulebook, onWord?: OnWord) => number | undefined;

/** The words found on the current board. Each board has a new stamp, so that the array seldom needs clearing. */
export interface FoundStamps {
  /** By a word's trie node / 2: the stamp of the last board on which it was found. */
  readonly byWord: Uint8Array;
  current: number;
}

const LAST_STAMP = 255;

export function foundStampsFor(trie: Trie): FoundStamps {
  return { byWord: new Uint8Array(trie.length / 2), current: 0 };
}

export function startNewBoard(stamps: FoundStamps): void {
  if (stamps.current === LAST_STAMP) {
    stamps.byWord.fill(0);
    stamps.current = 0;
  }
  stamps.current++;
}
