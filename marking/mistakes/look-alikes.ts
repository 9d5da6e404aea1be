import { MIN_LENGTH } from '../../engine/score.ts';
import { type Change, type Mistake, variants } from './mistake.ts';

const rejecting = (rejects: (word: string, boardLetters: string, repeated: boolean) => boolean): Change => ({
  earlyVerdict: (word, boardLetters, repeated) => (rejects(word, boardLetters, repeated) ? false : undefined),
});

const side = 4;
const edges = [0, side - 1];

/** A loop over a 4x4 board that stops one short or starts one late, for every letter or for all but the first. */
function blindTo(isUnseen: (row: number, column: number) => boolean): Change[] {
  return [0, 1].map((firstAffected) =>
    rejecting((word, boardLetters) => {
      for (let index = firstAffected; index < word.length; index++) {
        const cell = boardLetters.indexOf(word.charAt(index));
        if (cell >= 0 && isUnseen(Math.floor(cell / side), cell % side)) return true;
      }
      return false;
    }),
  );
}

/** A bit mask with every bit set. */
const everyCell = ~0;

const withoutId: Mistake[] = variants('unexplained', [
  ['rejects long words', ...[6, 7, 8, 10, 15].map((longest) => rejecting((word) => word.length > longest))],
  ['rejects a word that it has seen before', rejecting((_word, _letters, repeated) => repeated)],
  [
    'rejects every word after an invalid one',
    { carryOver: (usedBefore, { valid }) => (valid ? usedBefore : everyCell) },
  ],
  [
    'does not see an edge of the board',
    ...edges.flatMap((edge) => [
      ...blindTo((row) => row === edge),
      ...blindTo((_, column) => column === edge),
      ...blindTo((row, column) => row === edge || column === edge),
    ]),
  ],
]);

export const sameVerdictMistakes: Mistake[] = [
  ...variants('rejects-all', [['rejects every word', rejecting(() => true)]]),
  ...variants('accepts-all', [
    ['accepts every word', { earlyVerdict: () => true }],
    ['accepts every word of three letters or more', { earlyVerdict: (word) => word.length >= MIN_LENGTH }],
  ]),
];

/** On a few cases these faults print what a known mistake would, and then nothing may be named. */
export const lookAlikes: Mistake[] = [...sameVerdictMistakes, ...withoutId];
