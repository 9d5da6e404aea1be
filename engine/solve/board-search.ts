import type { Board } from '../board.ts';
import { graphOf, graphSpace, MAX_NODES } from '../trace/graph.ts';
import { deepSearch } from './deep-search.ts';
import type { Dictionary } from './dictionary.ts';
import { wideSearch } from './wide-search.ts';

/** Told of each word once: its length, and arrays that start with its letters' character codes and cells. */
export type OnWord = (length: number, codes: Uint8Array, cells: Uint16Array) => void;

/** Finds a board's words and returns their score, or undefined if the steps ran out. */
type BoardSearch = (board: Board, onWord?: OnWord) => number | undefined;

/** Which words a board has given, by trie node / 2. Each board has its own mark, so they seldom need clearing. */
export interface Marks {
  readonly of: Uint8Array;
  current: number;
}

// The arrays of a search are made once for a dictionary, since making them costs more than solving a board.
function boardSearch({ trie }: Dictionary): BoardSearch {
  const space = graphSpace(MAX_NODES);
  const marks: Marks = { of: new Uint8Array(trie.length >> 1), current: 0 };
  const [wide, deep] = [wideSearch(trie, marks), deepSearch(trie, marks, space)];
  return (board, onWord) => {
    if (marks.current === 255) marks.of.fill(0);
    marks.current = (marks.current % 255) + 1;
    return wide(board, onWord) ?? deep(graphOf(board, false, space).cellCount, onWord);
  };
}

const searches = new WeakMap<Dictionary, BoardSearch>();

export function searchWith(dictionary: Dictionary): BoardSearch {
  if (!searches.has(dictionary)) searches.set(dictionary, boardSearch(dictionary));
  return searches.get(dictionary)!;
}
