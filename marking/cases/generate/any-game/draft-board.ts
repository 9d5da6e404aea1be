import type { BoardSize } from '../../../../assignment/course.ts';
import { type Random, shuffle } from '../../../../engine/index.ts';
import { letterNumber } from '../../../../engine/letters.ts';
import { childOf, NO_NODE, ROOT, type Trie } from '../../../../engine/solve/trie.ts';
import { cellsIn } from '../../board-sizes.ts';
import { range } from '../../exam-board.ts';
import { isOffensive } from '../offensive.ts';
import { pick } from '../pick.ts';
import { alphabet, type Path, type Shape } from '../shape.ts';
import type { Echo } from './word-plan.ts';

const COMMONEST_FIRST = [...'ESIARNTOLCDUPMGHBYFVKWZXJQ'];

/** More than this would leave a board of repeated letters too few to choose from. */
const MOST_LETTERS_OFF_BOARD = 10;

/** How many places a search for one path may look at, for each place on the board and each letter of the word. */
const LOOKS = 6;

/** What the letters along a path must be. */
export interface Spelling {
  /** The words, or the starts of words, that they may make. Without it, any letters will do. */
  readonly trie?: Trie;
  /** For each index, the letters to try, in order. */
  lettersAt(index: number): readonly string[];
  readonly mayRepeat: boolean;
  readonly echo?: Echo;
  isWanted(tiles: string): boolean;
}

/** A board that is filled word by word. The place after its last cell stands for every letter that is kept off it. */
export class DraftBoard {
  readonly #size: BoardSize;
  readonly #repeatedLetters: boolean;
  readonly #random: Random;
  readonly #cells: (string | undefined)[];
  readonly #offBoard: string[] = [];
  readonly #mostOffBoard: number;
  /** How much searching has been done, so that a search can be given up at the same point on any machine. */
  effort = 0;

  constructor(size: BoardSize, repeatedLetters: boolean, random: Random) {
    this.#size = size;
    this.#repeatedLetters = repeatedLetters;
    this.#random = random;
    this.#cells = new Array(cellsIn(size)).fill(undefined);
    this.#mostOffBoard = Math.min(MOST_LETTERS_OFF_BOARD, alphabet.length - (repeatedLetters ? 0 : cellsIn(size)));
  }

  /** The alphabet in a random order that favours common letters, which make more words and better known ones. */
  likelyLetters(): string[] {
    const ranked = COMMONEST_FIRST.map((letter, rank) => ({ letter, rank: (rank + 4) * this.#random() }));
    const others = ranked.sort((a, b) => a.rank - b.rank).filter(({ letter }) => letter !== 'Q');
    return [...others.map(({ letter }) => letter), 'Q'];
  }

  /** Undefined if a short search finds none. */
  randomPath(shape: Shape): Path | undefined {
    const places = range(0, this.#cells.length);
    const limit = this.effort + LOOKS * places.length * shape.length;
    const path: number[] = [];
    const extend = (): boolean => {
      const placement = shape[path.length];
      if (!placement) return true;
      this.effort += places.length;
      const allowed = places.filter((place) => placement(path, place, this.#size));
      for (const place of shuffle(allowed, this.#random)) {
        path.push(place);
        if (extend()) return true;
        path.pop();
        if (this.effort > limit) break;
      }
      return false;
    };
    return extend() ? path : undefined;
  }

  /** Fills the path's empty cells, and gives its tiles. Undefined, with nothing changed, if no spelling fits. */
  write(path: Path, spelling: Spelling, effortLimit: number): string | undefined {
    const spellFrom = (tiles: string, node: number): string | undefined => {
      const place = path[tiles.length];
      if (place === undefined) return spelling.isWanted(tiles) ? tiles : undefined;
      const held = this.#cells[place];
      const echoed = spelling.echo?.at === tiles.length ? tiles.charAt(spelling.echo.of) : undefined;
      const wanted = echoed === undefined ? spelling.lettersAt(tiles.length) : [echoed];
      const mayRepeat = spelling.mayRepeat || echoed !== undefined;
      for (const letter of held === undefined ? wanted : wanted.filter((each) => each === held)) {
        if (this.effort++ > effortLimit) break;
        const child = spelling.trie ? childOf(spelling.trie, node, letterNumber(letter.charCodeAt(0))) : ROOT;
        const undo = child === NO_NODE ? undefined : this.#put(letter, place, mayRepeat);
        if (!undo) continue;
        const whole = spellFrom(tiles + letter, child);
        if (whole !== undefined) return whole;
        undo();
      }
      return undefined;
    };
    return spellFrom('', ROOT);
  }

  /** Gives the way to take the letter back, or undefined if it cannot go there. */
  #put(letter: string, place: number, mayRepeat: boolean): (() => void) | undefined {
    const isOffBoard = place === this.#cells.length;
    if (isOffBoard ? this.#offBoard.includes(letter) : this.#cells[place] === letter) return () => {};
    if (this.#offBoard.includes(letter)) return undefined;
    if (this.#cells.includes(letter) && (isOffBoard || !mayRepeat)) return undefined;
    if (isOffBoard) {
      if (this.#offBoard.length === this.#mostOffBoard) return undefined;
      this.#offBoard.push(letter);
      return () => this.#offBoard.pop();
    }
    this.#cells[place] = letter;
    return () => {
      this.#cells[place] = undefined;
    };
  }

  /** Fills the empty cells, and gives all the letters. New letters are repeated only when none is left. */
  fill(filling: 'new-letters' | 'copies' | 'few-letters'): string {
    // A Q goes on the board only if it must, since it may be a tile that has a case of its own.
    const available = this.likelyLetters().filter(
      (letter) => !this.#offBoard.includes(letter) && !(letter === 'Q' && this.#repeatedLetters),
    );
    const used = available.filter((letter) => this.#cells.includes(letter));
    const unused = available.filter((letter) => !used.includes(letter));
    const toCopy = { 'new-letters': [], copies: used, 'few-letters': unused.slice(0, 3) }[filling];
    for (const cell of shuffle([...this.#cells.keys()], this.#random)) {
      this.#cells[cell] ??= pick(toCopy, this.#random) ?? unused.shift() ?? this.#harmlessAt(cell, available);
    }
    return this.#cells.join('');
  }

  /** One of the letters at random. Some row of a large board would otherwise spell something offensive. */
  #harmlessAt(cell: number, letters: readonly string[]): string | undefined {
    const column = cell % this.#size.columns;
    const row = this.#cells.slice(cell - column, cell - column + this.#size.columns).map((letter) => letter ?? ' ');
    const shuffled = shuffle(letters, this.#random);
    return shuffled.find((letter) => !isOffensive(row.with(column, letter).join(''))) ?? shuffled[0];
  }
}
