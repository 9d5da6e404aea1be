// The boards of a generated set of cases, for a task that finds words.
import { DEFAULT_DICTIONARY_FILE } from '../../../assignment/presets.ts';
import type { Board } from '../../../engine/board.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { type Random, seededRandom, shuffle } from '../../../engine/random.ts';
import { cleanBoardText } from '../../../engine/read/read-board.ts';
import { plural } from '../../../engine/wording.ts';
import type { Exercise } from '../../cases/case.ts';
import { type Aim, type Aims, aimsOf } from './aims.ts';
import { boardsFrom } from './boards/boards-from.ts';
import type { Recipe, WordToLay } from './boards/recipe.ts';
import { furtherBoards } from './boards/recipes.ts';
import { isLarge } from './boards/sizes.ts';
import type { SolvedBoard } from './solved-board.ts';

export interface NamedBoard {
  /** Such as `qu-on-the-first-tile`. No two are the same. */
  readonly name: string;
  /** Clean text, in upper case unless it is there to test lower case. Under `qIsQu`, Q stands for the Qu tile. */
  readonly board: string;
}

export interface SolveBoardOptions {
  /** About ten boards and not about twenty-five, for a task that has other cases too. */
  readonly few?: boolean;
}

/** One board could be spoilt for a program by another of its mistakes. */
const BOARDS_PER_MISTAKE = 2;
const FEWEST_BOARDS = { few: 8, all: 20 };
const LOWER_CASE = 'lower-case';
const CHOICES = 16;
const CELLS_PER_EXTRA_WORD = 4;
const MOST_EXTRA_WORDS = 12;

class BoardSet {
  readonly boards: { readonly name: string; readonly made: SolvedBoard }[] = [];
  readonly #aims: Aims;
  readonly #random: Random;
  /** How many more boards should meet each aim that is still open. */
  readonly #open: Map<Aim, number>;
  readonly #met = new Set<Aim>();

  constructor(aims: Aims, seed: number) {
    this.#aims = aims;
    this.#random = seededRandom(seed);
    this.#open = new Map(aims.all.map((aim) => [aim, aim.mistake ? BOARDS_PER_MISTAKE : 1]));
  }

  /** Adds the board from this recipe that meets the most open aims. False if the recipe gives none. */
  add(recipe: Recipe): boolean {
    const candidates = boardsFrom(recipe, this.#aims.maker, {
      random: this.#random,
      choices: CHOICES,
      extraWords: (cells) => this.#extraWords(cells),
      taken: this.boards.map(({ made }) => made),
    });
    const gainOf = (made: SolvedBoard): number => (candidates.length > 1 ? this.#openAimsMetBy(made).length : 0);
    const [best] = candidates
      .map((made) => ({ made, gain: gainOf(made) }))
      .sort((a, b) => b.gain - a.gain || b.made.words.size - a.made.words.size);
    if (best) this.#keep(recipe.name, best.made);
    return best !== undefined;
  }

  /** Adds boards until the aim is met often enough, or no more can be found. */
  meet(aim: Aim): void {
    while (this.#open.has(aim)) {
      if (this.add(aim)) continue;
      // An audit counts an aim as missed if it has an example, so that is the last resort.
      const example = this.#met.has(aim) ? undefined : this.#aims.exampleOf(aim);
      if (example) this.#keep(aim.name, example);
      this.#open.delete(aim);
    }
  }

  #extraWords(cells: number): WordToLay[] {
    const { isLongEnough } = this.#aims;
    const wanted = [...this.#open.keys()].flatMap(({ words = [] }) => words);
    const particular = wanted.filter(({ isWanted }) => isWanted !== isLongEnough);
    const count = Math.min(MOST_EXTRA_WORDS, Math.ceil(cells / CELLS_PER_EXTRA_WORD));
    return [...shuffle(particular, this.#random).slice(0, count), { isWanted: isLongEnough }];
  }

  #openAimsMetBy(made: SolvedBoard): Aim[] {
    return [...this.#open.keys()].filter((aim) => aim.accepts(made));
  }

  #keep(name: string, made: SolvedBoard): void {
    this.boards.push({ name, made });
    for (const aim of this.#openAimsMetBy(made)) {
      const left = (this.#open.get(aim) ?? 0) - 1;
      if (left > 0) this.#open.set(aim, left);
      else this.#open.delete(aim);
      this.#met.add(aim);
    }
  }
}

function textOf(board: Board): string {
  const rows = board.map((row) => row.map((tile) => tile.charAt(0)).join(' '));
  return cleanBoardText(`${rows.length} ${board[0]?.length}\n${rows.join('\n')}\n`);
}

/** Boards on which an audit finds no missed mistake, the fewest cells first. The same seed gives the same boards. */
export function solveBoards(exercise: Exercise, seed: number, { few = false }: SolveBoardOptions = {}): NamedBoard[] {
  const { course } = exercise;
  const aims = aimsOf(exercise);
  const set = new BoardSet(aims, seed);
  const anyWord: Recipe = {
    name: 'random',
    words: [{ isWanted: aims.isLongEnough }],
    accepts: ({ words }) => words.size > 0,
  };
  if (!set.add(anyWord)) {
    const length = plural(course.game.minLength, 'letter');
    const cause = `No cases can be made: found no fair board of an allowed size that holds a word of ${length} or more.`;
    throw inputError(course.game.dictionary ?? DEFAULT_DICTIONARY_FILE, undefined, cause);
  }
  for (const aim of aims.ofBoards) set.meet(aim);
  for (const recipe of furtherBoards(aims.maker, few)) set.add(recipe);
  for (const aim of aims.all) set.meet(aim);
  if (course.game.lowerCase) {
    for (let count = 0; count < BOARDS_PER_MISTAKE; count++) set.add({ ...anyWord, name: LOWER_CASE });
  }
  // Each large board takes time for every student, and shows more than a small one.
  const fewest = few || aims.maker.sizesToTry.every(isLarge) ? FEWEST_BOARDS.few : FEWEST_BOARDS.all;
  for (let count = set.boards.length; count < fewest; count++) set.add(anyWord);

  const boards = set.boards.toSorted((a, b) => a.made.board.flat().length - b.made.board.flat().length);
  return boards.map(({ name, made }, index) => {
    const text = textOf(made.board);
    const earlier = boards.slice(0, index).filter((other) => other.name === name).length;
    return {
      name: earlier === 0 ? name : `${name}-${suffixFor(earlier)}`,
      board: name === LOWER_CASE ? text.toLowerCase() : text,
    };
  });
}

/** b, c, ... z, zz, zzz. */
const suffixFor = (earlier: number): string => 'abcdefghijklmnopqrstuvwxyz'[earlier] ?? 'z'.repeat(earlier - 24);
