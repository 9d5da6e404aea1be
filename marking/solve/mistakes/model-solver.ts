// A plain search that prunes by prefix, as a student would write it, with every choice left to a `Solving`.
import type { Board } from '../../../engine/board.ts';
import { letterNumber } from '../../../engine/letters.ts';
import type { Dictionary } from '../../../engine/solve/dictionary.ts';
import { childOf, endsWord, NO_NODE, ROOT, type Trie } from '../../../engine/solve/trie.ts';
import { isContinued } from './dictionary-ends.ts';
import { type ModelCell, startingCells } from './model-cells.ts';
import type { Solving } from './solving.ts';

export interface Listing {
  /** In the order found, with repeats if the program lists them. */
  readonly words: readonly string[];
  /** `crashed`: it read outside the board. `gave-up`: there were too many paths to follow, so `words` is not all. */
  readonly ending: 'finished' | 'crashed' | 'gave-up';
  /** How many cells it tried, which measures the time that a real program needs. */
  readonly steps: number;
}

const MOST_STEPS = 3_000_000;
/** Where cells may be used again, only the dictionary ends a path. This keeps a freak word from filling the stack. */
const DEEPEST = 1000;

class ModelSolver {
  readonly words: string[] = [];
  steps = 0;
  readonly #solving: Solving;
  readonly #trie: Trie;
  readonly #mostSteps: number;
  readonly #marked: boolean[] = [];
  readonly #listed = new Set<number>();
  readonly #path: ModelCell[] = [];
  /** The word so far. `#nodes[n]` is the trie's node for its first n letters. */
  readonly #codes: number[] = [];
  readonly #nodes: number[] = [ROOT];
  #length = 0;

  constructor(solving: Solving, trie: Trie, mostSteps: number) {
    this.#solving = solving;
    this.#trie = trie;
    this.#mostSteps = mostSteps;
  }

  searchFrom(cell: ModelCell): void {
    this.#length = 0;
    if (this.#solving.unmarks !== 'never') this.#marked.fill(false);
    if (this.#solving.listsOnceFor === 'start') this.#listed.clear();
    this.#visit(cell);
  }

  #isFree(cell: ModelCell): boolean {
    const { marks } = this.#solving;
    if (marks === 'previous-cell') return this.#path.at(-2) !== cell;
    return marks === 'none' || !this.#marked[cell.mark];
  }

  #visit(cell: ModelCell): void {
    if (this.steps > this.#mostSteps || !this.#isFree(cell)) return;
    const { marks, unmarks, undoesOneLetter } = this.#solving;
    const isFirst = this.#path.length === 0;
    this.steps = this.#path.length < DEEPEST ? this.steps + 1 : Number.POSITIVE_INFINITY;
    if (!(isFirst && marks === 'all-but-first')) this.#marked[cell.mark] = true;
    this.#path.push(cell);

    let startsAWord = false;
    for (const letters of isFirst ? cell.firstSpellings : cell.laterSpellings) {
      const goesOn = this.#spell(letters, cell);
      startsAWord ||= this.#nodes[this.#length] !== NO_NODE;
      if (goesOn) {
        for (const next of cell.neighbours) this.#visit(next);
      }
      this.#length -= undoesOneLetter ? 1 : letters.length;
    }

    this.#path.pop();
    if (unmarks === 'on-return' || unmarks === (startsAWord ? 'unless-pruned' : 'if-pruned'))
      this.#marked[cell.mark] = false;
  }

  /** Adds a tile's letters to the word, and lists the word if it is one. Says whether the search goes on from here. */
  #spell(letters: string, cell: ModelCell): boolean {
    const { checksQu, maxLength } = this.#solving;
    let stops = false;
    for (let at = 0; at < letters.length; at++) {
      const code = letters.charCodeAt(at);
      const before = this.#nodes[this.#length] ?? NO_NODE;
      const node = before === NO_NODE ? NO_NODE : childOf(this.#trie, before, letterNumber(code));
      this.#codes[this.#length++] = code;
      this.#nodes[this.#length] = node;
      if (node === NO_NODE || this.#length > maxLength) stops = true;
      else if (letters.length === 1 || checksQu.includes(at === 0 ? 'Q' : 'U')) stops = this.#consider(node, cell);
    }
    return !stops;
  }

  /** Lists the word so far, if the program would. Says whether it then stops. */
  #consider(node: number, cell: ModelCell): boolean {
    const { counts, minLength, lostWord, listsOnceFor, stopsAt } = this.#solving;
    const length = counts === 'tiles' ? this.#path.length : this.#length;
    if (length < minLength || !this.#passesForAWord(node, cell)) return false;
    const isKnown = this.#listed.has(node);
    if (!isKnown || listsOnceFor === 'path') {
      const word = String.fromCharCode(...this.#codes.slice(0, this.#length));
      if (word !== lostWord) this.words.push(word);
      this.#listed.add(node);
    }
    return stopsAt === 'any-word' || (stopsAt === 'known-word' && isKnown);
  }

  #passesForAWord(node: number, cell: ModelCell): boolean {
    const { lists } = this.#solving;
    if (lists === 'prefixes') return true;
    if (!endsWord(this.#trie, node)) return false;
    if (lists === 'unless-continued') return !isContinued(this.#trie, node);
    if (lists === 'if-continued') return isContinued(this.#trie, node);
    return lists === 'words' || cell.neighbours.some((next) => this.#isFree(next));
  }
}

/** What a program that behaves like this would list on a board. */
export function listedBy(solving: Solving, board: Board, { trie }: Dictionary, mostSteps = MOST_STEPS): Listing {
  const seen = solving.sees(board);
  if (!seen) return { words: [], ending: 'crashed', steps: 0 };
  const solver = new ModelSolver(solving, trie, mostSteps);
  for (const cell of startingCells(solving, seen)) solver.searchFrom(cell);
  return { words: solver.words, ending: solver.steps > mostSteps ? 'gave-up' : 'finished', steps: solver.steps };
}
