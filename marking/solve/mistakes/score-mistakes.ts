import { pointsFor } from '../../../engine/rules.ts';
import type { Exercise } from '../../cases/case.ts';
import { mistakesOf } from '../../mistakes/known-mistakes.ts';

/** A way to give the wrong points to words that are rightly found. */
export interface ScoreMistake {
  readonly id: 'scoring' | 'qu-tile';
  /** Completes "Your program ...". */
  readonly does: string;
  score(word: string): number;
}

/** None where the report shows no points. */
export function scoreMistakes(exercise: Exercise): ScoreMistake[] {
  const { game, report } = exercise.course;
  if (!report.valid.includes('{score}') && !report.total.includes('{total}')) return [];
  const mistakes = mistakesOf(exercise).knownMistakes.flatMap(({ id, does, change: { score } }): ScoreMistake[] =>
    id === 'scoring' && score ? [{ id, does, score: (word) => score(word.length) }] : [],
  );
  if (!game.qIsQu) return mistakes;
  const score = (word: string): number => pointsFor(word.replaceAll('QU', 'Q').length, game);
  return [...mistakes, { id: 'qu-tile', does: 'counts the Qu tile as one letter when it scores a word', score }];
}
