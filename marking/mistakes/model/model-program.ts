import type { Behaviour, Grid, Tracing } from './behaviour.ts';
import { type ComparedWords, comparedBoard, comparedWords } from './letter-case.ts';
import { allowsStep } from './steps.ts';

/** A board and a list of words, both as typed. */
export interface ProgramInput extends Grid {
  readonly words: readonly string[];
}

/** Used cells are the bits of one integer for each block. */
const cellsInBlock = 32;

/** Enough for any board of unique letters. Past it, a word is rejected. */
const mostTries = 20_000;

/** As `indexOf` gives for a letter that is not on the board. */
const noCell = -1;
/** The row and column before a word's first letter. A step from there is NaN, and is always allowed. */
const anywhere = Number.NaN;

/** Judges words as a program with this behaviour would. One that has `carryOver` must be asked in the list's order. */
export class ModelProgram {
  readonly #behaviour: Behaviour;
  readonly #board: Grid;
  readonly #letters: string;
  readonly #rows: number;
  readonly #columns: number;
  readonly #list: ComparedWords;
  /** By the index at which a word first occurs. */
  readonly #knownVerdicts: boolean[] = [];
  readonly #stillUsedCells: number[] = [];

  // The tiles of the word in hand, the cell of each of its letters so far, and the most letters that any try has placed.
  #word = '';
  readonly #path: number[] = [];
  #furthest = 0;
  #tries = 0;
  /** Under `keepsFailedCells`. */
  readonly #failedCells = new Set<number>();

  constructor(behaviour: Behaviour, input: ProgramInput) {
    this.#behaviour = behaviour;
    const board = { letters: comparedBoard(input, behaviour.boardCase), columns: input.columns };
    this.#board = behaviour.misreadBoard?.(board) ?? board;
    this.#letters = this.#board.letters;
    this.#columns = this.#board.columns;
    this.#rows = this.#letters.length / this.#columns;
    this.#list = comparedWords(input.words, behaviour.wordCase);
  }

  /** The verdict on the word at this index of the list. */
  accepts(index: number): boolean {
    const { earlyVerdict, scoresOnce, carryOver } = this.#behaviour;
    const word = this.#list.words[index] ?? '';
    const firstIndex = this.#list.firstIndexes[index] ?? index;
    const repeated = firstIndex < index;
    const early = earlyVerdict?.(word, this.#board, repeated);
    if (early !== undefined) return early;
    if (repeated && scoresOnce) return false;
    if (carryOver) return this.#isValid(word);
    this.#knownVerdicts[firstIndex] ??= this.#isValid(word);
    return this.#knownVerdicts[firstIndex];
  }

  #isValid(word: string): boolean {
    const { minLength, lengthOf, isWord, tilesOf, carryOver, offBoard } = this.#behaviour;
    const turnedAway = (lengthOf?.(word) ?? word.length) < minLength || isWord?.(word) === false;
    // Tracing such a word matters only for the cells that it leaves in use.
    if (turnedAway && !carryOver) return false;

    this.#word = tilesOf?.(word) ?? word;
    this.#furthest = 0;
    this.#tries = 0;
    const passes = offBoard === 'passes-word' && [...this.#word].some((letter) => !this.#letters.includes(letter));
    const traced = passes || this.#tracesFrom(0, anywhere, anywhere);
    for (let block = 0; carryOver && block * cellsInBlock < this.#letters.length; block++) {
      const tracing = this.#tracing(block * cellsInBlock, turnedAway, traced);
      this.#stillUsedCells[block] = carryOver(this.#stillUsedCells[block] ?? 0, tracing);
    }
    return traced && !turnedAway;
  }

  /** Whether the letters from `index` on can be traced, with the letter before them at this row and column. */
  #tracesFrom(index: number, row: number, column: number): boolean {
    this.#furthest = Math.max(this.#furthest, index);
    if (index === this.#word.length) return true;

    const { cellsTried, keepsFailedCells } = this.#behaviour;
    const letters = this.#letters;
    const letter = this.#word.charAt(index);
    const isBackwards = keepsFailedCells === 'searching-backwards';
    const firstCell = cellsTried === 'last' || isBackwards ? letters.lastIndexOf(letter) : letters.indexOf(letter);
    if (firstCell === noCell) return this.#tracesPastOffBoard(index, row, column);
    if (cellsTried === 'none' && letters.lastIndexOf(letter) !== firstCell) return false;

    const backtracks = cellsTried !== (index === 0 ? 'one-start' : 'one-neighbour');
    for (let cell = firstCell; cell !== noCell && this.#tries < mostTries; cell = this.#nextLike(cell, isBackwards)) {
      this.#tries++;
      if (keepsFailedCells && index === 0) this.#failedCells.clear();
      const nextRow = Math.floor(cell / this.#columns);
      const nextColumn = cell % this.#columns;
      if (this.#mayStep(index, nextRow - row, nextColumn - column) && this.#mayUse(index, cell)) {
        this.#path[index] = cell;
        if (this.#tracesFrom(index + 1, nextRow, nextColumn)) return true;
        if (!backtracks) return false;
        if (keepsFailedCells) this.#failedCells.add(cell);
      }
      if (cellsTried === 'first') return false;
    }
    return false;
  }

  /** The next cell that holds the same letter. */
  #nextLike(cell: number, isBackwards: boolean): number {
    const letter = this.#letters.charAt(cell);
    return isBackwards ? this.#letters.slice(0, cell).lastIndexOf(letter) : this.#letters.indexOf(letter, cell + 1);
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
    const { checksStep, uncheckedLastLetter } = this.#behaviour;
    if (Number.isNaN(down)) return true;
    if (uncheckedLastLetter && this.#isLast(index)) return true;
    if (checksStep && !checksStep(index, this.#word.length)) return true;
    return allowsStep(this.#behaviour, down, right, this.#rows, this.#columns);
  }

  #mayUse(index: number, cell: number): boolean {
    const { mayReuse, uncheckedLastLetter, keepsFailedCells } = this.#behaviour;
    if (keepsFailedCells && this.#failedCells.has(cell)) return false;
    if (uncheckedLastLetter?.mayReuse && this.#isLast(index)) return true;
    if ((this.#stillUsedCells[Math.floor(cell / cellsInBlock)] ?? 0) & (1 << (cell % cellsInBlock))) return false;
    for (let earlier = 0; earlier < index; earlier++) {
      if (this.#path[earlier] === cell && !mayReuse?.(earlier, index, this.#word.length)) return false;
    }
    return true;
  }

  #tracing(firstCell: number, turnedAway: boolean, traced: boolean): Tracing {
    let enteredCells = 0;
    let lastEnteredCell = 0;
    let refusedCell = 0;
    let allCells = 0;
    for (let index = 0; index < this.#word.length; index++) {
      const entered = index < this.#furthest;
      const cell = entered ? (this.#path[index] ?? noCell) : this.#letters.indexOf(this.#word.charAt(index));
      const bit = cell >= firstCell && cell < firstCell + cellsInBlock ? 1 << (cell - firstCell) : 0;
      allCells |= bit;
      if (entered) {
        enteredCells |= bit;
        lastEnteredCell = bit;
      }
      if (index === this.#furthest) refusedCell = bit;
    }
    const valid = traced && !turnedAway;
    return { firstCell, valid, turnedAway, traced, enteredCells, lastEnteredCell, refusedCell, allCells };
  }
}

/** For each word, whether a program with this behaviour accepts it. */
export function acceptedBy(behaviour: Behaviour, input: ProgramInput): boolean[] {
  const program = new ModelProgram(behaviour, input);
  return input.words.map((_, index) => program.accepts(index));
}
