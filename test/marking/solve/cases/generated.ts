// Generated boards for a course, and what the independent solver prints on them.
import { readFileSync } from 'node:fs';
import wordList from 'word-list';
import type { Course } from '../../../../assignment/course.ts';
import type { Case, Exercise } from '../../../../marking/cases/case.ts';
import type { Attempt } from '../../../../marking/output/ending.ts';
import { dictionaryFor } from '../../../../marking/solve/cases/dictionary-for.ts';
import { solveBoards } from '../../../../marking/solve/cases/solve-boards.ts';
import { caseFor } from '../../../../marking/tasks/grade-pair.ts';
import { exerciseOf } from '../marked-course.ts';
import { type Slips, solvePlainly, wordsOf } from '../plain-solver.ts';

export const english = readFileSync(wordList, 'utf8');

export const generatedWords = (course: Course, seed: number): string[] =>
  dictionaryFor(course, english, seed).trimEnd().split('\n');

export const caseOfBoard = (name: string, board: string, exercise: Exercise): Case =>
  caseFor({ name, board, words: '' }, exercise);

const sortedLines = (printed: Uint8Array): string => Buffer.from(printed).toString().split('\n').sort().join('\n');

/** Whether two runs print the same lines, in any order, and end alike. */
export const areAlike = (a: Attempt, b: Attempt): boolean =>
  a.ending.kind === b.ending.kind && sortedLines(a.printed) === sortedLines(b.printed);

export const rightAttempt = ({ report }: Case): Attempt => ({ printed: report, ending: { kind: 'exited', code: 0 } });

export function generated(course: Course, seed: number, words = generatedWords(course, seed), few = false) {
  const exercise = exerciseOf(course, words);
  const cases = solveBoards(exercise, seed, { few }).map(({ name, board }) => caseOfBoard(name, board, exercise));
  const known = wordsOf(words);
  const fails = (testCase: Case, slips: Slips): boolean =>
    !areAlike(solvePlainly(testCase.board, known, course, slips), rightAttempt(testCase));
  return { words, exercise, cases, known, fails };
}
