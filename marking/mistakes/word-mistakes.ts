import { upperCase } from '../../engine/read/lines.ts';
import { type Change, type Mistake, type VariantRow, variants } from './mistake.ts';
import { type Casing, hasLowerCase } from './model/letter-case.ts';

const asTyped: Casing = (text) => text;
const onlyFirstLetter: Casing = (word) => upperCase(word.slice(0, 1)) + word.slice(1);
const allButLastLetter: Casing = (word) => upperCase(word.slice(0, -1)) + word.slice(-1);

function allBut(missed: string): Casing {
  return (text) => text.replace(/[a-z]/g, (letter) => (missed.includes(letter) ? letter : letter.toUpperCase()));
}

/** A program that prints the letters which it compares. */
const casing = (boardCase: Casing, wordCase: Casing): Change => ({
  boardCase,
  wordCase,
  printsLowerCase: (board, words) =>
    hasLowerCase(boardCase(board)) || words.some((word) => hasLowerCase(wordCase(word))),
});

/** A range that is one out at an end, such as `c < 'z'`, in the code for the board, the words or both. */
function missing(name: string, letters: string): VariantRow[] {
  const partly = allBut(letters);
  return [
    [`does not upper-case ${name}`, casing(partly, partly)],
    [`does not upper-case ${name} on the board`, casing(partly, upperCase)],
    [`does not upper-case ${name} in words`, casing(upperCase, partly)],
  ];
}

export const wordMistakes: Mistake[] = [
  ...variants('min-length', [
    ['accepts words of one or two letters', { minLength: 1 }],
    ['accepts words of two letters', { minLength: 2 }],
    ['rejects words of three letters', { minLength: 4 }],
    ['rejects words of three or four letters', { minLength: 5 }],
  ]),

  ...variants('letter-case', [
    ['does not upper-case the board or the words', casing(asTyped, asTyped)],
    ['does not upper-case the board before it compares letters', casing(asTyped, upperCase)],
    ['does not upper-case the words before it compares letters', casing(upperCase, asTyped)],
    ...missing('the letter a', 'a'),
    ...missing('the letter z', 'z'),
    ...missing('the letters a and z', 'az'),
    ["upper-cases only a word's first letter", casing(upperCase, onlyFirstLetter)],
    ["does not upper-case a word's last letter", casing(upperCase, allButLastLetter)],
  ]),
];

/** These change what is printed and no verdict. */
export const printingMistakes: Mistake[] = variants('letter-case', [
  ['prints the board without upper-casing it', { printsLowerCase: hasLowerCase }],
  ['prints words without upper-casing them', { printsLowerCase: (_, words) => words.some(hasLowerCase) }],
]);
