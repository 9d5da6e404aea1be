import type { Behaviour, Tracing } from './behaviour.ts';
import { type ComparedWords, comparedBoard, comparedWords } from './letter-case.ts';

/** A board and a list of words, both as typed. */
export interface ProgramInput {
  /** One letter for each cell, row after row. */
  readonly letters: string;
  readonly columns: number;
  readonly words: readonly string[];
}

/** Used cells are bits of one integer. */
export const mostCells = 31;

/** Enough for any board of unique letters. Past it, a word is rejected. */
const mostTries = 20_000;

/** As `indexOf` gives for a letter that is not on the board. */
const noCell = -1;
/** The row and column before a word's first letter. A step from there is NaN, and is always allowed. */
const anywhere = Number.NaN;

/** Judges words as a program with this behaviour would. One that has `carryOver` must be asked in the list's order. */
export class ModelProgram {
  readonly #behaviour: Behaviour;
  readonly #letters: string;
  readonly #rows: number;
  readonly #columns: number;
  readonly #list: ComparedWords;
  /** By the index at which a word first occurs. */
  readonly #knownVerdicts: boolean[] = [];
  #stillUsedCells = 0;

  // The word in hand, the cell of each of its letters so far, and the most letters that any try has placed.
  #word = '';
  readonly #path: number[] = [];
  #furthest = 0;
  #tries = 0;

  constructor(behaviour: Behaviour, input: ProgramInput) {
    this.#behaviour = behaviour;
    this.#letters = comparedBoard(input, behaviour.boardCase);
    this.#rows = input.letters.length / input.columns;
    this.#columns = input.columns;
    this.#list = comparedWords(input.words, behaviour.wordCase);
  }

  /** The verdict on the word at this index of the list. */
  accepts(index: number): boolean {
    const { earlyVerdict, carryOver } = this.#behaviour;
    const word = this.#list.words[index] ?? '';
    const firstIndex = this.#list.firstIndexes[index] ?? index;
    const early = earlyVerdict?.(word, this.#letters, firstIndex < index);
    if (early !== undefined) return early;
    if (carryOver) return this.#isValid(word);
    this.#knownVerdicts[firstIndex] ??= this.#isValid(word);
    return this.#knownVerdicts[firstIndex];
  }

  #isValid(word: string): boolean {
    const { minLength, carryOver, offBoard } = this.#behaviour;
    const tooShort = word.length < minLength;
    // Tracing a short word matters only for the cells that it leaves in use.
    if (tooShort && !carryOver) return false;

    this.#word = word;
    this.#furthest = 0;
    this.#tries = 0;
    const passes = offBoard === 'passes-word' && [...word].some((letter) => !this.#letters.includes(letter));
    const traced = passes || this.#tracesFrom(0, anywhere, anywhere);
    if (carryOver) this.#stillUsedCells = carryOver(this.#stillUsedCells, this.#tracing(tooShort, traced));
    return traced && !tooShort;
  }

  /** Whether the letters from `index` on can be traced, with the letter before them at this row and column. */
  #tracesFrom(index: number, row: number, column: number): boolean {
    this.#furthest = Math.max(this.#furthest, index);
    if (index === this.#word.length) return true;

    const { cellsTried } = this.#behaviour;
    const letters = this.#letters;
    const letter = this.#word.charAt(index);
    const firstCell = cellsTried === 'last' ? letters.lastIndexOf(letter) : letters.indexOf(letter);
    if (firstCell === noCell) return this.#tracesPastOffBoard(index, row, column);
    if (cellsTried === 'none' && letters.lastIndexOf(letter) !== firstCell) return false;

    const backtracks = cellsTried !== (index === 0 ? 'one-start' : 'one-neighbour');
    for (let cell = firstCell; cell !== noCell && this.#tries < mostTries; cell = letters.indexOf(letter, cell + 1)) {
      this.#tries++;
      const nextRow = Math.floor(cell / this.#columns);
      const nextColumn = cell % this.#columns;
      if (this.#mayStep(index, nextRow - row, nextColumn - column) && this.#mayUse(index, cell)) {
        this.#path[index] = cell;
        if (this.#tracesFrom(index + 1, nextRow, nextColumn)) return true;
        if (!backtracks) return false;
      }
      if (cellsTried === 'first') return false;
    }
    return false;
  }

  #tracesPastOffBoard(index: number, row: number, column: number): boolean {
    const { offBoard, uncheckedLastLetter } = this.#behaviour;
    this.#path[index] = noCell;
    if (uncheckedLastLetter?.mayBeOffBoard && this.#isLast(index)) return true;
    if (offBoard === 'ends-word') return true;
    if (offBoard === 'skipped') return this.#tracesFrom(index + 1, row, column);
    if (offBoard === 'anywhere') return this.#tracesFrom(index + 1, anywhere, anywhere);
    if (typeof offBoard !== 'function') return false;
    const [nextRow, nextColumn] = offBoard(this.#rows, this.#columns);
    return this.#mayStep(index, nextRow - row, nextColumn - column) && this.#tracesFrom(index + 1, nextRow, nextColumn);
  }

  #isLast(index: number): boolean {
    return index === this.#word.length - 1;
  }

  #mayStep(index: number, down: number, right: number): boolean {
    const { checksStep, uncheckedLastLetter, wraps } = this.#behaviour;
    if (Number.isNaN(down)) return true;
    if (uncheckedLastLetter && this.#isLast(index)) return true;
    if (checksStep && !checksStep(index, this.#word.length)) return true;
    if (this.#allows(down, right)) return true;
    if (!wraps) return false;
    return wraps(down, right, this.#rows, this.#columns).some((step) => this.#allows(step[0], step[1]));
  }

  #allows(down: number, right: number): boolean {
    return this.#behaviour.reaches(down, right) && !this.#behaviour.refuses?.(down, right);
  }

  #mayUse(index: number, cell: number): boolean {
    const { mayReuse, uncheckedLastLetter } = this.#behaviour;
    if (uncheckedLastLetter?.mayReuse && this.#isLast(index)) return true;
    if (this.#stillUsedCells & (1 << cell)) return false;
    for (let earlier = 0; earlier < index; earlier++) {
      if (this.#path[earlier] === cell && !mayReuse?.(earlier, index, this.#word.length)) return false;
    }
    return true;
  }

  #tracing(tooShort: boolean, traced: boolean): Tracing {
    let enteredCells = 0;
    let lastEnteredCell = 0;
    let refusedCell = 0;
    let allCells = 0;
    for (let index = 0; index < this.#word.length; index++) {
      const entered = index < this.#furthest;
      const cell = entered ? (this.#path[index] ?? noCell) : this.#letters.indexOf(this.#word.charAt(index));
      const bit = cell === noCell ? 0 : 1 << cell;
      allCells |= bit;
      if (entered) {
        enteredCells |= bit;
        lastEnteredCell = bit;
      }
      if (index === this.#furthest) refusedCell = bit;
    }
    return { valid: traced && !tooShort, tooShort, traced, enteredCells, lastEnteredCell, refusedCell, allCells };
  }
}

/** For each word, whether a program with this behaviour accepts it. */
export function acceptedBy(behaviour: Behaviour, input: ProgramInput): boolean[] {
  const program = new ModelProgram(behaviour, input);
  return input.words.map((_, index) => program.accepts(index));
}
