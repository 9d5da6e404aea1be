import { upperCase } from '../../engine/read/lines.ts';
import { examRules } from '../../engine/rules.ts';
import type { Dictionary } from '../../engine/solve/dictionary.ts';
import { inWords } from './in-words.ts';
import { type Change, type Mistake, optionalIf, type VariantRow, variants } from './mistake.ts';
import { type Casing, hasLowerCase } from './model/letter-case.ts';
import type { Scope } from './scope.ts';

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

const casingMistakes = variants('letter-case', [
  ['does not upper-case the board or the words', casing(asTyped, asTyped)],
  ['does not upper-case the board before it compares letters', casing(asTyped, upperCase)],
  ['does not upper-case the words before it compares letters', casing(upperCase, asTyped)],
  ...missing('the letter a', 'a'),
  ...missing('the letter z', 'z'),
  ...missing('the letters a and z', 'az'),
  ["upper-cases only a word's first letter", casing(upperCase, onlyFirstLetter)],
  ["does not upper-case a word's last letter", casing(upperCase, allButLastLetter)],
]);

export const letterCaseMistakes = ({ game }: Scope): Mistake[] => (game.lowerCase ? casingMistakes : []);

/** These change what is printed and no verdict. */
export function printingMistakes({ game, report }: Scope): Mistake[] {
  if (!game.lowerCase) return [];
  const board: VariantRow = ['prints the board without upper-casing it', { printsLowerCase: hasLowerCase }];
  const words: VariantRow = [
    'prints words without upper-casing them',
    { printsLowerCase: (_, printed) => printed.some(hasLowerCase) },
  ];
  return variants('letter-case', report.board.includes('{board}') ? [board, words] : [words]);
}

/** Such as "three letters", "three or four letters" and "one to five letters". */
function lettersFrom(fewest: number, most: number): string {
  if (fewest === most) return `${inWords(most)} ${most === 1 ? 'letter' : 'letters'}`;
  return `${inWords(fewest)} ${most === fewest + 1 ? 'or' : 'to'} ${inWords(most)} letters`;
}

/** No shortest word, one that is a little out, and the exam's. */
export function lengthMistakes({ game: { minLength: right }, lengths }: Scope): Mistake[] {
  const candidates = [...new Set([1, right - 1, right + 1, right + 2, examRules.minLength])].sort((a, b) => a - b);
  const rows = candidates.flatMap((minLength): VariantRow[] => {
    const fewest = Math.min(minLength, right);
    const most = Math.max(minLength, right) - 1;
    if (minLength < 1 || !lengths.some((length) => length >= fewest && length <= most)) return [];
    return [[`${minLength < right ? 'accepts' : 'rejects'} words of ${lettersFrom(fewest, most)}`, { minLength }]];
  });
  return variants('min-length', rows);
}

export function dictionaryMistakes({ preset }: Scope, dictionary: Dictionary | undefined): Mistake[] {
  if (!dictionary) return [];
  const scoresAgain = variants('repeated-word', [
    ['scores a word again when the list repeats it', { scoresOnce: false }],
  ]);
  return [
    ...variants('ignores-dictionary', [
      ['does not look words up in the dictionary', { isWord: undefined }],
      ['accepts the start of a word in the dictionary as a word', { isWord: dictionary.hasPrefix }],
    ]),
    // Only this preset's handout is known to say that a word scores once.
    ...optionalIf(preset !== 'computer-boggle', scoresAgain),
  ];
}
