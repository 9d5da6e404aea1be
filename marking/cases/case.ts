import { type Course, examCourse } from '../../assignment/course.ts';
import { type Checked, check } from '../../engine/check/check.ts';
import type { Result } from '../../engine/check/result.ts';
import { formatProblem } from '../../engine/problem.ts';
import { readBoard } from '../../engine/read/read-board.ts';
import { readWords } from '../../engine/read/read-words.ts';
import type { Dictionary } from '../../engine/solve/dictionary.ts';

/** What all the cases of one set share. */
export interface Exercise {
  readonly course: Course;
  /** Present exactly where the course's game names one. */
  readonly dictionary?: Dictionary;
}

export const theExam: Exercise = { course: examCourse };

/** One test of a student's program. */
export interface Case {
  readonly exercise: Exercise;
  /** The case's folder, relative to the folder of cases, with `/` between its parts. */
  readonly name: string;
  /** The files that the program is given: clean text, with letter case kept. */
  readonly board: string;
  readonly words: string;
  /** The engine's report, which is what the program must print. */
  readonly report: Uint8Array;
  /** The same answer as data. Its warnings and line numbers are about the files as the instructor wrote them. */
  readonly result: Result;
  /** Where the report has several parts: each as a case of its own, with the same files. */
  readonly parts?: { readonly [Name in PartName]?: Case };
}

/** The verdicts on a list, the words that were found, and a driver's lines about calls of the student's class. */
export type PartName = 'check' | 'solve' | 'calls';

export type Graded = Checked & { readonly status: 'graded' };

export type CaseFiles = Pick<Case, 'name' | 'board' | 'words'>;

/** The case of these clean files, which the engine has graded. */
export function gradedCase({ name, board, words }: CaseFiles, graded: Graded, exercise: Exercise = theExam): Case {
  return { exercise, name, board, words, report: graded.report(), result: graded.result() };
}

/** A case of the `check` task: has the engine grade clean files. Throws if it rejects them. */
export function caseOf(files: CaseFiles, exercise: Exercise = theExam): Case {
  const { game, report } = exercise.course;
  const checked = check(
    readBoard(files.board, { qIsQu: game.qIsQu }),
    readWords(files.words),
    exercise.dictionary && { ok: true, value: exercise.dictionary, warnings: [] },
    { rules: game, wording: report, promises: game },
  );
  if (checked.status === 'graded') return gradedCase(files, checked, exercise);
  throw new Error(`The case ${files.name} cannot be graded: ${checked.errors.map(formatProblem).join(' ')}`);
}
