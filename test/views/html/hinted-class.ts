// Made-up students with hints and mended programs. Names and programs are artificial.
import type { Hint, MarkedStudent, Mended } from '../../../marking/marks/marked-run.ts';
import { crash, match, program, runOf, skilledStudentOf, studentOf, wrong } from './made-up-class.ts';

const source = `#include <stdio.h>
#include "grid.h"

/* Tries each neighbour of the cell in turn. */
int trace(char board[4][4], int used[4][4], const char *word, int row, int column) {
\tif (*word == '\\0') return 1;
\tfor (int i = 0; i <= 4; i++) {
\t\tif (!used[i][column] && board[i][column] == *word && trace(board, used, word + 1, i, column)) return 1;
\t}
\treturn 0;
}

int main(void) {
\tint total = 0
\tFILE *file = fopen("C:\\\\Users\\\\me\\\\board.txt", "r");
\tprintf("Total score: %d.\\n", total);
}
`;
const header = { file: 'grid.h', source: '#pragma once\nstatic void size(int n) { scanf("%d", n); }\n' };
export const longProgram = { ...program, source, headers: [header] };

export const fix: Hint = {
  kind: 'fix',
  line: 7,
  message: 'On line 7, change `i <= 4` to `i < 4`. The program then passes every case.',
};
export const crashHint: Hint = {
  kind: 'crash',
  line: 8,
  message: 'Line 8 reads `used[4][0]` for MASHED, but the rows go from 0 to 3.',
  summary: 'Line 8 reads outside `used`.',
};
const inHeader: Hint = {
  kind: 'warning',
  line: 2,
  file: 'grid.h',
  message: 'Line 2 of grid.h gives `scanf` the value of `n`, where it needs an address.',
};
const nowhere: Hint = { kind: 'reads-stdin', line: null, message: 'The program waits for the keyboard.' };

export const hinted = skilledStudentOf('student-020', {}, [{ id: 'crash', points: -5, reason: 'crashes' }], {
  program: longProgram,
  results: [crash, match, match, match, match, match, match, match],
  hints: [fix, crashHint, inHeader, nowhere],
});

const edits = [
  { line: 14, message: 'On line 14, add `;` after `total = 0`.' },
  { line: 15, message: 'On line 15, change the path to `"board.txt"`.' },
];
const mending: Mended = { edits, earned: 85, credit: 70, counts: true };
const notCompiled: Partial<MarkedStudent> = {
  status: 'compile-error',
  program: { ...longProgram, log: 'boggle.c:15:2: error: unexpected FILE' },
  hints: edits.map(({ line, message }) => ({ kind: 'fix', line, message: `${message} The program then runs.` })),
};

export const mended = skilledStudentOf(
  'student-021',
  { tracing: { earned: 25, reason: 'never moves diagonally' } },
  [{ id: 'mended', points: -25.5, reason: 'mended: add `;` after `total = 0`' }],
  {
    ...notCompiled,
    earned: 85,
    results: [match, wrong, match, wrong, match, match, match, match],
    mended: mending,
    review: [{ reason: 'mended', message: `It was marked after this: ${edits[0]!.message}` }],
  },
);

export const mendedForNothing = studentOf('student-022', {
  ...notCompiled,
  results: [],
  parts: [{ id: 'not-run', points: 0, outOf: 100, reason: 'there was no program that could be run' }],
  mended: { ...mending, earned: 87.25, credit: 0, counts: false },
  review: [
    { reason: 'low', message: 'The program does not compile, and gets 0.' },
    { reason: 'mended', message: `It would earn 87.25 after this: ${edits[0]!.message}` },
  ],
});

const unstable = skilledStudentOf('student-023', {}, [], {
  hints: [{ kind: 'unset-variable', line: 3, message: 'Line 3 reads `total` before it is given a value.' }],
  review: [{ reason: 'unstable', message: 'The output depends on an unset variable.' }],
});

export const hintedClass = runOf([hinted, mended, mendedForNothing, unstable], { scheme: 'skills' });
