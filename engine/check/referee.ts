import { type Board, cellsOf } from '../board.ts';
import { utf8 } from '../byte-writer.ts';
import { upperCase } from '../read/lines.ts';
import { type Rulebook, rulebookOf } from '../rulebook.ts';
import type { Rules } from '../rules.ts';
import type { Dictionary } from '../solve/dictionary.ts';
import { NO_NODE, wordNode } from '../solve/trie.ts';
import { Tracer } from '../trace/tracer.ts';
import {
  NOT_IN_DICTIONARY,
  REPEATED,
  reasons,
  TOO_HARD,
  traceOf,
  VALID,
  type Verdict,
  type VerdictCode,
} from '../verdict.ts';

/** Judges one player's words in turn: by the board alone or, given a dictionary, by dictionary rules. */
export class Referee {
  readonly rules: Rulebook;
  readonly #board: Board;
  readonly #tracer: Tracer;
  readonly #dictionary: Dictionary | undefined;
  /** Under dictionary rules: the words that have scored, each by its node in the dictionary's trie. */
  readonly #scored = new Set<number>();

  constructor(board: Board, dictionary?: Dictionary, rules?: Partial<Rules>) {
    this.rules = rulebookOf(rules);
    this.#board = board;
    this.#tracer = new Tracer(board, this.rules);
    this.#dictionary = dictionary;
  }

  /** As `Tracer.trace`, with the dictionary's rules added. */
  judgeBytes(text: Uint8Array, start: number, end: number, cells: Uint16Array): VerdictCode {
    const traced = this.#tracer.trace(text, start, end, cells);
    if (traced !== VALID || !this.#dictionary) return traced;
    const node = wordNode(this.#dictionary.trie, text, start, end);
    if (node === NO_NODE) return NOT_IN_DICTIONARY;
    if (this.#scored.has(node)) return REPEATED;
    this.#scored.add(node);
    return VALID;
  }

  /** Undefined if the word is too hard to trace. */
  judge(typed: string): Verdict | undefined {
    const word = upperCase(typed);
    const text = utf8(word);
    const cells = new Uint16Array(text.length);
    const code = this.judgeBytes(text, 0, text.length, cells);
    if (code === TOO_HARD) return undefined;
    if (code !== VALID) return { word, valid: false, score: 0, reason: reasons[code]! };
    const trace = traceOf(cellsOf(this.#board), cells, 0, word.length);
    return { word, valid: true, score: this.rules.scoreOf(word.length), cells: trace };
  }

  /** Under dictionary rules, whether a word has scored. */
  hasScored(word: string): boolean {
    if (!this.#dictionary) return false;
    return this.#scored.has(wordNode(this.#dictionary.trie, utf8(word), 0, word.length));
  }
}
