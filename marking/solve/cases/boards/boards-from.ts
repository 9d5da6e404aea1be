// Makes random boards from a recipe, within a limit on the work that does not depend on the machine.
import type { BoardSize } from '../../../../assignment/course.ts';
import type { Random } from '../../../../engine/random.ts';
import { cellsIn } from '../../../cases/board-sizes.ts';
import { rightSolving } from '../../mistakes/solving.ts';
import type { SolvedBoard } from '../solved-board.ts';
import type { BoardMaker } from './board-maker.ts';
import { blankDraft, copyOf, type Draft, lay, layAlong } from './draft.ts';
import { FairBoards } from './fair-boards.ts';
import type { Recipe, WordToLay } from './recipe.ts';
import { isLarge } from './sizes.ts';
import { tilesOf, type WordStock } from './word-stock.ts';

export interface Search {
  readonly random: Random;
  /** How many boards to choose among. */
  readonly choices: number;
  /** More words to lay on a board of so many cells, where there is room. */
  extraWords(cells: number): WordToLay[];
  /** Boards that must not be made again. */
  readonly taken: readonly SolvedBoard[];
}

/** A recipe is given up after boards of this many cells in all, or searches of this many steps. */
const CELLS_TO_TRY = 6000;
const STEPS_TO_TRY = 2_000_000;
/** A try on a tiny board counts for this many. */
const CELLS_PER_TRY = 16;
const FEWEST_TRIES = 3;
/** A large board shows nearly every mistake, so there is little to choose between two. */
const CELLS_TO_CHOOSE_AMONG = 200;

const areTheSame = (a: SolvedBoard, b: SolvedBoard): boolean =>
  a.board.length === b.board.length && a.board.every((row, index) => String(row) === String(b.board[index]));

const stockFor = ({ solving }: WordToLay, maker: BoardMaker): WordStock =>
  solving && solving.marks !== 'every-cell' ? maker.stockWithReuse() : maker.stock;

/** `choosy` prefers a word that has no Q and is not offensive, and `no-q` insists on the first. */
type WordChoice = 'any' | 'choosy' | 'no-q';

/** A copy of the draft with one such word more. Undefined if the word that was picked found no place. */
function withWord(
  draft: Draft,
  wanted: WordToLay,
  choice: WordChoice,
  maker: BoardMaker,
  random: Random,
): Draft | undefined {
  const { game } = maker;
  const word = stockFor(wanted, maker).pick(wanted.isWanted, draft.flat().length, random, choice !== 'any');
  if (word === undefined || (choice === 'no-q' && word.includes('Q'))) return undefined;
  if (wanted.cellOf) return layAlong(tilesOf(word, game), draft, wanted.cellOf);
  const solving = wanted.solving && random() < 0.5 ? wanted.solving : rightSolving(game);
  const copy = copyOf(draft);
  return lay(tilesOf(word, game), copy, solving, game, random) ? copy : undefined;
}

/** The boards of one size that follow a recipe, from a share of the work that it may take. */
function boardsOfSize(
  size: BoardSize,
  share: number,
  recipe: Recipe,
  maker: BoardMaker,
  search: Search,
): SolvedBoard[] {
  const cells = cellsIn(size);
  const fair = new FairBoards(maker, search.random);

  function make(choice: WordChoice, extraWords: readonly WordToLay[], mayThin: boolean): SolvedBoard | undefined {
    let draft = blankDraft(size);
    for (const word of recipe.words ?? []) {
      const next = withWord(draft, word, choice, maker, search.random);
      if (!next || !fair.isClear(next)) return undefined;
      draft = next;
    }
    for (const word of extraWords) {
      const next = withWord(draft, word, 'no-q', maker, search.random);
      if (next && fair.isClear(next)) draft = next;
    }
    return fair.finish(draft, recipe.letters ?? maker.usualLetters, mayThin);
  }

  const choices = Math.min(search.choices, CELLS_TO_CHOOSE_AMONG / cells);
  const boards: SolvedBoard[] = [];
  for (let tried = 0; boards.length < choices; tried++) {
    const work = Math.max((tried * Math.max(cells, CELLS_PER_TRY)) / CELLS_TO_TRY, fair.steps / STEPS_TO_TRY);
    const spent = Math.min(work / share, tried / FEWEST_TRIES);
    if (spent >= 1) break;
    // Later tries settle for less: any word, fewer words in its way, and tamer letters.
    const isEarly = spent < 0.5;
    const hasExtraWords = !recipe.letters && (isEarly || tried % 2 === 1);
    const extraWords = hasExtraWords ? search.extraWords(cells) : [];
    const made = make(isEarly ? 'choosy' : 'any', extraWords, !isEarly || isLarge(size));
    if (made && !search.taken.some((other) => areTheSame(other, made)) && recipe.accepts(made)) boards.push(made);
  }
  return boards;
}

/** Some boards that follow a recipe, all of the first size that gives any. */
export function boardsFrom(recipe: Recipe, maker: BoardMaker, search: Search): SolvedBoard[] {
  const holdsItsWords = (size: BoardSize): boolean =>
    (recipe.words ?? []).every((word) => stockFor(word, maker).has(word.isWanted, cellsIn(size)));
  const sizes = (recipe.sizes ?? maker.sizesToTry).filter(holdsItsWords);
  for (const size of sizes) {
    const boards = boardsOfSize(size, 1 / sizes.length, recipe, maker, search);
    if (boards.length > 0) return boards;
  }
  return [];
}
