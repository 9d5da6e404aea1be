import { type Checked, check } from '../../engine/check/check.ts';
import type { Result } from '../../engine/check/result.ts';
import { formatProblem } from '../../engine/problem.ts';
import { readBoard } from '../../engine/read/read-board.ts';
import { readWords } from '../../engine/read/read-words.ts';

/** One test of a student's program, under exam rules. */
export interface Case {
  /** The case's folder, relative to the folder of cases, with `/` between its parts. */
  readonly name: string;
  /** The files that the program is given: clean text, with letter case kept. */
  readonly board: string;
  readonly words: string;
  /** The engine's report, which is what the program must print. */
  readonly report: Uint8Array;
  /** The same answer as data. Its warnings and line numbers are about the files as the instructor wrote them. */
  readonly result: Result;
}

export type Graded = Checked & { readonly status: 'graded' };

/** The case of these clean files, which the engine has graded. */
export const gradedCase = ({ name, board, words }: Pick<Case, 'name' | 'board' | 'words'>, graded: Graded): Case => ({
  name,
  board,
  words,
  report: graded.report(),
  result: graded.result(),
});

/** Has the engine grade clean files. Throws if it rejects them. */
export function caseOf(files: Pick<Case, 'name' | 'board' | 'words'>): Case {
  const checked = check(readBoard(files.board), readWords(files.words));
  if (checked.status === 'graded') return gradedCase(files, checked);
  throw new Error(`The case ${files.name} cannot be graded: ${checked.errors.map(formatProblem).join(' ')}`);
}
