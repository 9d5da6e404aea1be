import { plural } from '../../engine/wording.ts';
import { type Mistake, optionalIf, variants } from './mistake.ts';
import type { Scope } from './scope.ts';

const pieces = (word: string, size: number): string[] =>
  Array.from({ length: Math.ceil(word.length / size) }, (_, index) => word.slice(index * size, (index + 1) * size));

export const longWordMistakes = (size: number): Mistake[] =>
  variants('long-word', [
    [`cuts words off after ${plural(size, 'letter')}`, { splitWord: (word) => [word.slice(0, size)] }],
    [
      `reads at most ${plural(size, 'letter')} at a time, so it splits longer words`,
      { splitWord: (word) => pieces(word, size) },
      // `fgets` leaves the newline of a word that just fits, and reads it as an empty word.
      { splitWord: (word) => pieces(`${word}\n`, size).map((piece) => piece.trimEnd()) },
    ],
  ]);

export const wordLimitMistakes = (mostWords: number): Mistake[] =>
  variants('word-limit', [[`stops after ${plural(mostWords, 'word')}`, { mostWords }]]);

export const firstWordMistakes: Mistake[] = variants('first-word', [
  ['skips the first word', { skipsFirstWord: true }],
]);

const lostOrRepeated = variants('last-word', [
  ['skips the last word', { atEndOfFile: (words) => words.slice(0, -1) }],
  ['handles the last word twice', { atEndOfFile: (words) => [...words, ...words.slice(-1)] }],
]);

export const lastWordMistakes: Mistake[] = [
  ...lostOrRepeated,
  ...variants('last-word', [['reads an empty word after the last one', { atEndOfFile: (words) => [...words, ''] }]]),
];

/** The usual sizes. Diagnosis takes the size from what the program printed, so it finds any other. */
export function readingMistakes({ task, game, report, validLengths }: Scope): Mistake[] {
  const wordSizes = [8, 10, 15, 16, 19];
  // A list is short where the program also finds every word.
  const wordLimits = [10, 20, 50, 100, 256, 500, 1000, 1024].flatMap((size) =>
    optionalIf(task === 'both' && size > 20, wordLimitMistakes(size)),
  );
  if (report.invalid.includes('{word}')) {
    return [...lastWordMistakes, ...wordSizes.flatMap(longWordMistakes), ...wordLimits];
  }
  // A report that passes over invalid words shows only what becomes of valid ones.
  const longest = validLengths.at(-1) ?? 0;
  return [
    ...(game.dictionary === undefined ? lostOrRepeated : lostOrRepeated.slice(0, 1)),
    ...optionalIf(game.dictionary !== undefined, wordSizes.filter((size) => size < longest).flatMap(longWordMistakes)),
    ...wordLimits,
  ];
}
