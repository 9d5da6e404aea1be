// Every case mixes upper and lower case. Outside the cases that test it, lower case goes only where it changes
// no verdict, so a program that forgets to upper-case loses the deduction for form there and not the whole case.
import { type Random, shuffle } from '../../../engine/index.ts';
import type { BoardAndWords } from './choose-letters.ts';
import { pick } from './pick.ts';
import type { Recipe } from './recipe.ts';

type Casing = Pick<Recipe, 'lowerCase' | 'letters'>;

const unusedLettersLowered = 2;
const invalidWordsPerMixedOne = 3;

/** With at least one lower-case letter. A letter that comes again does so in the other case. */
function inMixedCase(word: string, random: Random): string {
  const letters = [...word];
  const surelyLower = pick(letters, random);
  const lowerAtFirst = new Set<string>();
  for (const letter of letters) {
    if (letter === surelyLower || random() < 0.5) lowerAtFirst.add(letter);
  }
  const mixed = letters.map((letter, index) => {
    const isFirst = word.indexOf(letter) === index;
    const isLower = isFirst ? lowerAtFirst.has(letter) : !lowerAtFirst.has(letter);
    return isLower ? letter.toLowerCase() : letter;
  });
  return mixed.join('');
}

function boardLettersToLower(recipe: Casing, board: string, validWords: readonly string[], random: Random): string[] {
  const unused = [...board].filter((letter) => !validWords.some((word) => word.includes(letter)));
  // Both shuffles take random numbers for every recipe. Leaving one out would change the cases of every seed.
  const someUnused = shuffle(unused, random).slice(0, unusedLettersLowered);
  const anyHalf = shuffle([...board], random).slice(0, Math.ceil(board.length / 2));
  if (recipe.lowerCase === 'both') return anyHalf;
  if (recipe.lowerCase === 'board' && recipe.letters) return [...recipe.letters];
  return someUnused;
}

/** `valid` has the verdict on each word. */
export function mixLetterCase(
  recipe: Casing,
  { board, words }: BoardAndWords,
  valid: readonly boolean[],
  random: Random,
): BoardAndWords {
  const validWords = words.filter((_, index) => valid[index]);
  const toLower = boardLettersToLower(recipe, board, validWords, random);
  const mixedBoard = Array.from(board, (letter) => (toLower.includes(letter) ? letter.toLowerCase() : letter));

  const mixedWords: string[] = [];
  let invalidSoFar = 0;
  for (const [index, word] of words.entries()) {
    if (recipe.lowerCase === 'both') {
      mixedWords.push(inMixedCase(word, random));
    } else if (valid[index]) {
      mixedWords.push(recipe.lowerCase === 'words' ? word.toLowerCase() : word);
    } else {
      mixedWords.push(invalidSoFar % invalidWordsPerMixedOne === 0 ? inMixedCase(word, random) : word);
      invalidSoFar++;
    }
  }
  return { board: mixedBoard.join(''), words: mixedWords };
}
