// Chooses a board's letters so that as many as possible of a recipe's words are English.
import { type Random, shuffle } from '../../../engine/index.ts';
import { cellCount, cells } from '../exam-board.ts';
import type { EnglishWords } from './english-words.ts';
import { isOffensive } from './offensive.ts';
import { pick } from './pick.ts';
import type { Recipe, WordPlan } from './recipe.ts';
import { type Arrangement, alphabet, type Path, randomPath, spell } from './shape.ts';

/** A board's letters, row after row, and a word for each of a recipe's plans. */
export interface BoardAndWords {
  readonly board: string;
  readonly words: readonly string[];
}

const pathsPerWord = 24;
/** Past this length, English words without a repeated letter are too rare to look for, so few paths are needed. */
const longestEnglish = 12;
const pathsPerLongWord = 2;
const mostRounds = 300;
const wordsTriedPerRound = 40;

/** The places that the letters come from, since a cell may copy another's letter. */
const throughCopies = ({ copies }: Recipe, path: Path): Path => path.map((place) => copies?.[place] ?? place);

const boardOf = (recipe: Recipe, arrangement: Arrangement): string => spell(arrangement, throughCopies(recipe, cells));

const requiredLetters = (recipe: Recipe): string[] => [...(recipe.letters ?? '')];

function suitsRecipe(recipe: Recipe, board: string): boolean {
  // QU in a row would look like the Qu tile.
  return !board.includes('QU') && requiredLetters(recipe).every((letter) => board.includes(letter));
}

/** Different paths, any of which would carry out the plan. */
function randomPaths(recipe: Recipe, plan: WordPlan, random: Random): Path[] {
  if (typeof plan === 'number') return [];
  const count = plan.every((shape) => shape.length > longestEnglish) ? pathsPerLongWord : pathsPerWord;
  const paths = new Map<string, Path>();
  for (let drawn = 0; drawn < count; drawn++) {
    const path = randomPath(pick(plan, random) ?? [], random);
    if (path) paths.set(path.join(), throughCopies(recipe, path));
  }
  return [...paths.values()];
}

function randomArrangement(recipe: Recipe, random: Random): Arrangement {
  const required = requiredLetters(recipe);
  const optional = alphabet.filter((letter) => !required.includes(letter));
  const others = shuffle(optional, random);
  const freeCells = cellCount - required.length;
  const onBoard = shuffle([...required, ...others.slice(0, freeCells)], random);
  return [...onBoard, ...others.slice(freeCells)];
}

/** Swaps letters until `path` spells `word`. Undefined if their repeated letters do not line up. */
function withWordAlong(arrangement: Arrangement, path: Path, word: string): Arrangement | undefined {
  const changed = [...arrangement];
  for (const [index, place] of path.entries()) {
    const letter = word.charAt(index);
    changed[changed.indexOf(letter)] = changed[place] ?? '';
    changed[place] = letter;
  }
  return spell(changed, path) === word ? changed : undefined;
}

/** Writes English words along random paths, and keeps each change that leaves as many plans with an English word. */
function bestArrangement(recipe: Recipe, pathsByPlan: Path[][], english: EnglishWords, random: Random): Arrangement {
  /** How many plans have no English word. Most of the time goes here, so it stops as soon as it passes `limit`. */
  function countMadeUp(arrangement: Arrangement, limit: number): number {
    let count = 0;
    for (const paths of pathsByPlan) {
      if (!paths.some((path) => english.hasWordAlong(arrangement, path))) count++;
      if (count > limit) break;
    }
    return count;
  }

  function withRandomWord(arrangement: Arrangement): Arrangement | undefined {
    const paths = pick(pathsByPlan, random) ?? [];
    const path = pick(paths, random) ?? [];
    for (let tried = 0; tried < wordsTriedPerRound; tried++) {
      const word = english.randomWord(path.length, random);
      if (word === undefined) continue;
      const changed = withWordAlong(arrangement, path, word);
      if (changed && !isOffensive(word) && suitsRecipe(recipe, boardOf(recipe, changed))) return changed;
    }
    return undefined;
  }

  let best = randomArrangement(recipe, random);
  let fewestMadeUp = countMadeUp(best, pathsByPlan.length);
  for (let round = 0; round < mostRounds && fewestMadeUp > 0; round++) {
    const changed = withRandomWord(best);
    if (!changed) continue;
    const madeUp = countMadeUp(changed, fewestMadeUp);
    if (madeUp > fewestMadeUp) continue;
    best = changed;
    fewestMadeUp = madeUp;
  }
  return best;
}

/** In upper case. Undefined if these random choices will not do. */
export function chooseLetters(recipe: Recipe, english: EnglishWords, random: Random): BoardAndWords | undefined {
  const pathsByPlan = recipe.words.map((plan) => randomPaths(recipe, plan, random));
  const arrangement = bestArrangement(recipe, pathsByPlan, english, random);

  /** The best come first. */
  function candidatesFor(plan: WordPlan, paths: readonly Path[]): string[] {
    if (typeof plan === 'number') {
      const word = english.randomWord(plan, random);
      return word === undefined ? [] : [word];
    }
    const englishPaths = paths.filter((path) => english.hasWordAlong(arrangement, path));
    return [...englishPaths, ...paths].map((path) => spell(arrangement, path));
  }

  const words: string[] = [];
  for (const [index, plan] of recipe.words.entries()) {
    const candidates = candidatesFor(plan, pathsByPlan[index] ?? []);
    const word = candidates.find((candidate) => !isOffensive(candidate) && !words.includes(candidate));
    if (word === undefined) return undefined;
    words.push(word);
  }
  const board = boardOf(recipe, arrangement);
  return suitsRecipe(recipe, board) && !isOffensive(board) ? { board, words } : undefined;
}
