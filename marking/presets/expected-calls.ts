import { unpackText, type WordList } from '../../engine/read/word-list.ts';
import { pointsFor } from '../../engine/rules.ts';
import type { Totals } from '../../engine/score.ts';
import type { Exercise } from '../cases/case.ts';
import { NOTHING_TO_JUDGE, questionsOf, scoreQuestion, YES } from './questions.ts';

/** A driver's line about one call of the student's class starts with this, and may be anywhere in the output. */
export const CALL_PREFIX = '> ';

/** Without its newline. */
export const callLine = (question: string, answer: string): string => `${CALL_PREFIX}${question}: ${answer}`;

/** The words of a words.txt that `scoreOf` is asked for. The course promises it only the letters A to Z. */
export function wordsAskedFor({ course }: Exercise, words: string): string[] {
  if (course.preset !== 'princeton') return [];
  const ofLetters = words.split('\n').filter((word) => /^[A-Za-z]+$/.test(word));
  return [...new Set(ofLetters.map((word) => word.toUpperCase()))];
}

export const dueScore = ({ course, dictionary }: Exercise, word: string): number =>
  dictionary?.has(word) ? pointsFor(word.length, course.game) : 0;

/** What the driver prints about a right answer. `totals` are of the report's first part. */
export function expectedCalls(exercise: Exercise, words: WordList, totals: Totals): string {
  const scores = wordsAskedFor(exercise, unpackText(words.text)).map((word) =>
    callLine(scoreQuestion(word), String(dueScore(exercise, word))),
  );
  const others = questionsOf[exercise.course.preset].map(({ text, needsAWord }) =>
    callLine(text, needsAWord && totals.valid === 0 ? NOTHING_TO_JUDGE : YES),
  );
  return [...scores, ...others].map((line) => `${line}\n`).join('');
}
