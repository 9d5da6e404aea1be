import { inWords } from './in-words.ts';
import { type Change, type Mistake, type VariantRow, variants } from './mistake.ts';
import type { Grid } from './model/behaviour.ts';
import type { Scope } from './scope.ts';

const rejecting = (rejects: (word: string, board: Grid, repeated: boolean) => boolean): Change => ({
  earlyVerdict: (word, board, repeated) => (rejects(word, board, repeated) ? false : undefined),
});

/** A loop over the board that stops one short or starts one late, for every letter or for all but the first. */
function blindTo(isUnseen: (row: number, column: number, board: Grid) => boolean): Change[] {
  return [0, 1].map((firstAffected) =>
    rejecting((word, board) => {
      for (let index = firstAffected; index < word.length; index++) {
        const cell = board.letters.indexOf(word.charAt(index));
        if (cell >= 0 && isUnseen(Math.floor(cell / board.columns), cell % board.columns, board)) return true;
      }
      return false;
    }),
  );
}

/** The first of so many rows or columns, and the last. */
const edges: ((count: number) => number)[] = [() => 0, (count) => count - 1];

function blindToEdge(edgeOf: (count: number) => number): Change[] {
  const inRow = (row: number, _: number, { letters, columns }: Grid): boolean =>
    row === edgeOf(letters.length / columns);
  const inColumn = (_: number, column: number, { columns }: Grid): boolean => column === edgeOf(columns);
  return [...blindTo(inRow), ...blindTo(inColumn), ...blindTo((...cell) => inRow(...cell) || inColumn(...cell))];
}

/** A bit mask with every bit set. */
const everyCell = ~0;

/** Faults that have no id. */
export function lookAlikesIn({ right }: Scope): Mistake[] {
  const seenBefore = right.scoresOnce ? [] : [rejecting((_word, _board, repeated) => repeated)];
  return variants('unexplained', [
    ['rejects long words', ...[6, 7, 8, 10, 15].map((longest) => rejecting((word) => word.length > longest))],
    ['rejects a word that it has seen before', ...seenBefore],
    [
      'rejects every word after an invalid one',
      { carryOver: (usedBefore, { valid }) => (valid ? usedBefore : everyCell) },
    ],
    ['does not see an edge of the board', ...edges.flatMap(blindToEdge)],
  ]);
}

export function sameVerdictMistakesIn({ right: { minLength, isWord } }: Scope): Mistake[] {
  const isLongEnough = (word: string): boolean => word.length >= minLength;
  const accepting: VariantRow[] = [['accepts every word', { earlyVerdict: () => true }]];
  if (minLength > 1) {
    accepting.push([`accepts every word of ${inWords(minLength)} letters or more`, { earlyVerdict: isLongEnough }]);
  }
  if (isWord) {
    const earlyVerdict = (word: string): boolean => isLongEnough(word) && isWord(word);
    accepting.push(['accepts every word in the dictionary without tracing it', { earlyVerdict }]);
  }
  return [
    ...variants('rejects-all', [['rejects every word', rejecting(() => true)]]),
    ...variants('accepts-all', accepting),
  ];
}
