import type { BoardSize } from '../../../../assignment/course.ts';
import type { Random } from '../../../../engine/random.ts';
import { cellsIn } from '../../../cases/board-sizes.ts';
import type { SolvedBoard } from '../solved-board.ts';
import type { BoardMaker, MadeBoard, WordToLay } from './board-maker.ts';

/** How to make one kind of board. */
export interface Recipe {
  readonly name: string;
  /** The best first. By default, the maker's `sizesToTry`. */
  readonly sizes?: readonly BoardSize[];
  readonly words?: readonly WordToLay[];
  /** The board has these letters and its `words`, and nothing else. By default it has the usual ones and more words. */
  readonly letters?: readonly string[];
  readonly accepts?: (solved: SolvedBoard) => boolean;
}

export interface Search {
  readonly random: Random;
  /** How many boards to choose among. */
  readonly choices: number;
  /** More words to lay on a board of so many cells, where there is room. */
  extraWords(cells: number): WordToLay[];
  /** Texts of boards that must not be made again. */
  readonly taken?: ReadonlySet<string>;
}

/** A recipe is given up once it has failed on boards of this many cells in all. */
const CELLS_TO_TRY = 4000;
const FEWEST_TRIES = 4;
/** A large board shows nearly every mistake, so there is little to choose between two. */
const CELLS_TO_CHOOSE_AMONG = 200;

/** Some boards that follow a recipe, all of the first size that gives any. They are ambiguous only if all are. */
export function boardsFrom(recipe: Recipe, maker: BoardMaker, search: Search): MadeBoard[] {
  const { words: required = [], accepts = () => true } = recipe;
  const sizes = (recipe.sizes ?? maker.sizesToTry).filter((size) =>
    required.every(({ isWanted }) => maker.stock.all(isWanted, cellsIn(size)).length > 0),
  );
  let ambiguous: MadeBoard | undefined;
  for (const size of sizes) {
    const cells = cellsIn(size);
    const tries = Math.max(FEWEST_TRIES, CELLS_TO_TRY / sizes.length / cells);
    const choices = Math.min(search.choices, CELLS_TO_CHOOSE_AMONG / cells);
    const found: MadeBoard[] = [];
    for (let tried = 0; tried < tries && found.length < choices; tried++) {
      // Later tries have fewer words in their way, and may use any word.
      const isChoosy = tried < tries / 2;
      const extra = recipe.letters || (!isChoosy && tried % 2 === 0) ? [] : search.extraWords(cells);
      const letters = recipe.letters ?? maker.usualLetters;
      const made = maker.make({ size, required, extra, letters, isChoosy }, search.random);
      if (!made || search.taken?.has(made.text) || !accepts(made)) continue;
      if (made.isAmbiguous) ambiguous ??= made;
      else found.push(made);
    }
    if (found.length > 0) return found;
  }
  return ambiguous ? [ambiguous] : [];
}
