import { shuffle } from '../../../engine/index.ts';
import { type Lexicon, pick } from './lexicon.ts';
import { isOffensive } from './offensive.ts';
import type { Goal, Recipe } from './recipes.ts';
import { cells, type Path, randomPath } from './shape.ts';

type Order = readonly string[];

const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const pathsPerGoal = 24;
const rounds = 300;
/** Past this length, English words without a repeated letter are too rare to look for. */
const longestReal = 12;

function spell(order: Order, path: Path): string {
  let word = '';
  for (const place of path) word += order[place];
  return word;
}

/** The order with `word` written along `path`, unless their repeated letters do not line up. */
function planted(order: Order, path: Path, word: string): Order | undefined {
  const next = [...order];
  for (const [index, place] of path.entries()) {
    const letter = word.charAt(index);
    next[next.indexOf(letter)] = next[place] ?? '';
    next[place] = letter;
  }
  return spell(next, path) === word ? next : undefined;
}

/**
 * Letters for a recipe's board and a word for each goal, in upper case, or nothing if this draw will not do.
 * It writes English words along the goals' paths, and keeps each change that leaves as many goals with a real word.
 */
export function letterBoard(
  recipe: Recipe,
  lexicon: Lexicon,
  random: () => number,
): { board: string; words: string[] } | undefined {
  const copied = (path: Path): Path => path.map((place) => recipe.twins?.[place] ?? place);
  const pathsFor = (goal: Goal): Path[] => {
    if (typeof goal === 'number') return [];
    const count = goal.every((shape) => shape.length > longestReal) ? 2 : pathsPerGoal;
    const paths = Array.from({ length: count }, () => randomPath(pick(goal, random) ?? [], random));
    return [...new Map(paths.flatMap((path) => (path ? [[path.join(), copied(path)]] : []))).values()];
  };
  const paths = recipe.goals.map(pathsFor);
  const boardOf = (order: Order): string => spell(order, copied(cells));
  const required = [...(recipe.letters ?? '')];
  // QU in a row would look like the Qu tile.
  const suits = (board: string): boolean => !board.includes('QU') && required.every((letter) => board.includes(letter));
  const real = (order: Order): number =>
    paths.filter((options) => options.some((path) => lexicon.has(spell(order, path)))).length;

  const others = shuffle(
    alphabet.filter((letter) => !required.includes(letter)),
    random,
  );
  let order: Order = [...shuffle([...required, ...others.splice(0, 16 - required.length)], random), ...others];
  let best = real(order);
  for (let round = 0; round < rounds && best < paths.length; round++) {
    const path = pick(pick(paths, random) ?? [], random) ?? [];
    for (let attempt = 0; attempt < 40; attempt++) {
      const word = lexicon.draw(path.length, random);
      const next = word === undefined ? undefined : planted(order, path, word);
      if (!next || isOffensive(spell(next, path)) || !suits(boardOf(next))) continue;
      const count = real(next);
      if (count >= best) [order, best] = [next, count];
      break;
    }
  }

  const words: string[] = [];
  for (const [index, goal] of recipe.goals.entries()) {
    const spelt =
      typeof goal === 'number'
        ? [lexicon.draw(goal, random) ?? '']
        : (paths[index] ?? []).map((path) => spell(order, path));
    const options = spelt.filter((word) => word !== '' && !isOffensive(word) && !words.includes(word));
    const word = options.find((option) => lexicon.has(option)) ?? options[0];
    if (word === undefined) return undefined;
    words.push(word);
  }
  const board = boardOf(order);
  return suits(board) && !isOffensive(board) ? { board, words } : undefined;
}
