import { check, readBoard, readWords, shuffle } from '../../../engine/index.ts';
import { rules } from '../../mistakes/habits.ts';
import { judgeAll } from '../../mistakes/judge.ts';
import { type Case, gradedCase } from '../case.ts';
import { letterBoard } from './letter-board.ts';
import { type Lexicon, pick } from './lexicon.ts';
import type { Recipe } from './recipes.ts';

const mostDraws = 200;

/** With at least one lower-case letter. A letter that comes again does so in the other case. */
function mixed(word: string, random: () => number): string {
  const sure = pick([...word], random);
  const lower = new Set([...word].filter((letter) => letter === sure || random() < 0.5));
  const isLower = (letter: string, index: number): boolean => lower.has(letter) === (word.indexOf(letter) === index);
  return Array.from(word, (letter, index) => (isLower(letter, index) ? letter.toLowerCase() : letter)).join('');
}

/**
 * Every case mixes upper and lower case. Outside the cases that test it, lower case goes only where it changes
 * no verdict, so a program that forgets to upper-case loses the deduction for form there and not the whole case.
 */
function mixCase(recipe: Recipe, board: string, words: string[], random: () => number): [string, string[]] {
  const valid = judgeAll(rules, { letters: board, columns: 4, words });
  const used = words.filter((_, index) => valid[index]).join('');
  const spare = shuffle(
    [...board].filter((letter) => !used.includes(letter)),
    random,
  );
  const lowered = {
    board: recipe.letters,
    words: undefined,
    both: shuffle([...board], random)
      .slice(0, 8)
      .join(''),
  };
  const lower = (recipe.lowerCase && lowered[recipe.lowerCase]) ?? spare.slice(0, 2).join('');
  let invalid = 0;
  return [
    Array.from(board, (letter) => (lower.includes(letter) ? letter.toLowerCase() : letter)).join(''),
    words.map((word, index) => {
      if (recipe.lowerCase === 'both') return mixed(word, random);
      if (valid[index]) return recipe.lowerCase === 'words' ? word.toLowerCase() : word;
      return invalid++ % 3 === 0 ? mixed(word, random) : word;
    }),
  ];
}

export function makeCase(recipe: Recipe, name: string, lexicon: Lexicon, random: () => number): Case {
  for (let draw = 0; draw < mostDraws; draw++) {
    const lettered = letterBoard(recipe, lexicon, random);
    if (!lettered) continue;
    const [letters, pool] = mixCase(recipe, lettered.board, lettered.words, random);
    const list = Array.from({ length: recipe.length ?? pool.length }, (_, index) => pool[index] ?? pick(pool, random));
    const [board, words] = [letters.replace(/.{4}/g, '$&\n'), `${list.join('\n')}\n`];
    const checked = check(readBoard(board), readWords(words));
    if (checked.status === 'graded') return gradedCase({ name, board, words }, checked);
  }
  throw new Error(`Could not make the case ${name}.`);
}
