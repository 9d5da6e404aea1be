// The boards of a generated set of cases, for a task that finds words.
import { GraderError } from '../../../engine/grader-error.ts';
import { seededRandom, shuffle } from '../../../engine/random.ts';
import { plural } from '../../../engine/wording.ts';
import type { Exercise } from '../../cases/case.ts';
import { type Aim, type Aims, aimsOf } from './aims.ts';
import type { MadeBoard, WordToLay } from './boards/board-maker.ts';
import { boardsFrom, type Recipe } from './boards/recipe.ts';
import { furtherBoards } from './boards/recipes.ts';

export interface NamedBoard {
  /** Such as `qu-on-the-first-tile`. No two are the same. */
  readonly name: string;
  /** Clean text in upper case. Under `qIsQu`, Q stands for the Qu tile. */
  readonly board: string;
}

export interface SolveBoardOptions {
  /** About ten boards and not about twenty-five, for a task that has other cases too. */
  readonly few?: boolean;
}

/** One board could be spoilt for a program by another of its mistakes. */
const BOARDS_PER_MISTAKE = 2;
const FEWEST_BOARDS = { few: 8, all: 20 };
const CHOICES = 16;
const CELLS_PER_EXTRA_WORD = 4;
const MOST_EXTRA_WORDS = 12;

class BoardSet {
  readonly boards: { readonly name: string; readonly made: MadeBoard }[] = [];
  readonly #aims: Aims;
  readonly #random;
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
      taken: new Set(this.boards.map(({ made }) => made.text)),
    }).map((made) => ({ made, gain: this.#openAimsMetBy(made).length }));
    const [best] = candidates.sort((a, b) => b.gain - a.gain || b.made.words.size - a.made.words.size);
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

  #openAimsMetBy(made: MadeBoard): Aim[] {
    return [...this.#open.keys()].filter((aim) => aim.accepts(made));
  }

  #keep(name: string, made: MadeBoard): void {
    this.boards.push({ name, made });
    for (const aim of this.#openAimsMetBy(made)) {
      const left = (this.#open.get(aim) ?? 0) - 1;
      if (left > 0) this.#open.set(aim, left);
      else this.#open.delete(aim);
      this.#met.add(aim);
    }
  }
}

function noCases(cause: string): GraderError {
  return new GraderError('bad-input', `No cases can be made: ${cause}`);
}

/** Boards on which an audit finds no missed mistake, the fewest cells first. The same seed gives the same boards. */
export function solveBoards(exercise: Exercise, seed: number, { few = false }: SolveBoardOptions = {}): NamedBoard[] {
  const { course } = exercise;
  const aims = aimsOf(exercise);
  if (aims.maker.usableSizes.length === 0) {
    throw noCases('a file of one row of this length is read as a square board. Allow another size in game.board.');
  }

  const set = new BoardSet(aims, seed);
  const anyWord: Recipe = {
    name: 'random',
    words: [{ isWanted: aims.isLongEnough }],
    accepts: ({ words }) => words.size > 0,
  };
  if (!set.add(anyWord)) {
    const length = plural(course.game.minLength, 'letter');
    throw noCases(`no word of ${length} or more in ${course.game.dictionary} fits on a board that the game allows.`);
  }
  for (const aim of aims.all.filter(({ rule }) => rule?.topic === 'kinds of board')) set.meet(aim);
  for (const recipe of furtherBoards(aims.maker, course, few)) set.add(recipe);
  for (const aim of aims.all) set.meet(aim);
  const fewest = few ? FEWEST_BOARDS.few : FEWEST_BOARDS.all;
  for (let count = set.boards.length; count < fewest; count++) set.add(anyWord);

  const boards = set.boards.toSorted((a, b) => a.made.board.flat().length - b.made.board.flat().length);
  return boards.map(({ name, made }, index) => {
    const earlier = boards.slice(0, index).filter((other) => other.name === name).length;
    return { name: earlier === 0 ? name : `${name}-${suffixFor(earlier)}`, board: made.text };
  });
}

/** b, c, ... z, zz, zzz. */
const suffixFor = (earlier: number): string => 'abcdefghijklmnopqrstuvwxyz'[earlier] ?? 'z'.repeat(earlier - 24);
