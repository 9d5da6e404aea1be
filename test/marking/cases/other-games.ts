// Exercises other than the exam, and a plain program for them that shares no code with the engine or the models.
import type { Game } from '../../../assignment/course.ts';
import type { CourseSettings } from '../../../assignment/course-schema.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { readDictionary } from '../../../engine/index.ts';
import type { Case, Exercise } from '../../../marking/cases/case.ts';
import { accepted, plainReason, plainReport, plainScore } from '../../engine/plain.ts';
import { dictionary } from '../exam.ts';

/** A tenth of the English words, which is quicker to read. */
export const someEnglish = dictionary
  .toUpperCase()
  .split('\n')
  .filter((word, index) => word.length < 3 || index % 10 === 0);

export function exerciseOf(settings: CourseSettings, words: readonly string[] = someEnglish): Exercise {
  const course = { ...resolveCourse(settings), task: 'check' as const };
  if (course.game.dictionary === undefined) return { course };
  return { course, dictionary: accepted(readDictionary(words.join('\n'))) };
}

export const linesOf = (text: string) => text.trimEnd().split('\n');

export function boardOf({ board }: Case, qIsQu: boolean) {
  return linesOf(board.toUpperCase()).map((row) => [...row].map((tile) => (qIsQu && tile === 'Q' ? 'QU' : tile)));
}

/** What a right program for `game` prints on a case, in the case's wording. */
export function plainOutput(testCase: Case, game: Game, words: ReadonlySet<string>) {
  const board = boardOf(testCase, game.qIsQu);
  const scored = new Set<string>();
  const verdicts = linesOf(testCase.words.toUpperCase()).map((word) => {
    const isRefused = game.dictionary !== undefined && (!words.has(word) || scored.has(word));
    if (isRefused || plainReason(board, word, game)) return { word };
    scored.add(word);
    return { word, score: plainScore(word, game) };
  });
  return plainReport(board, verdicts, testCase.exercise.course.report);
}
