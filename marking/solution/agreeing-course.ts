// Which settings would make an assignment agree with what the instructor's own answer prints.
import type { Course, Game } from '../../assignment/course.ts';
import { examRules } from '../../engine/rules.ts';
import type { Case, Exercise } from '../cases/case.ts';
import type { Attempt } from '../output/ending.ts';
import { printedText } from '../output/printed-text.ts';
import { compareAttempt } from '../tasks/compare-attempt.ts';
import { caseFor } from '../tasks/grade-pair.ts';
import { formulaOf, type PrintedOnCase, pointsShownBy, wordingsShownBy } from './printed-wording.ts';

const LONGEST_MINIMUM_TRIED = 6;
/** For a program that prints only a total, from which no table can be read. */
const USUAL_POINTS = [examRules.points, ...[0, 1, 2, 3].map(formulaOf)];

/** A course under which every attempt is right, if a few changes lead to one. It takes one attempt per case. */
export function agreeingCourse(attempts: ReadonlyMap<Case, Attempt>, exercise: Exercise): Course | undefined {
  const outputs = [...attempts].map(([testCase, { printed }]) => ({ testCase, text: printedText(printed) }));
  const casesUnder = (course: Course): Case[] => {
    const dictionary = course.game.dictionary === undefined ? undefined : exercise.dictionary;
    return outputs.map(({ testCase }) => caseFor(testCase, { course, dictionary }));
  };
  const distanceOf = (course: Course): number =>
    casesUnder(course).reduce(
      (sum, { report }, index) => sum + linesApart(printedText(report), outputs[index]?.text ?? ''),
      0,
    );

  // Each step takes the one change that leaves the fewest lines wrong, so a setting that the cases do not show stays.
  const changes = changesWorthTrying(outputs, exercise.course);
  let best = { course: exercise.course, distance: distanceOf(exercise.course) };
  while (best.distance > 0) {
    const tried = changes
      .map((change) => change(best.course))
      .map((course) => ({ course, distance: distanceOf(course) }));
    const nearest = tried.reduce((a, b) => (b.distance < a.distance ? b : a), best);
    if (nearest === best) break;
    best = nearest;
  }

  const given = [...attempts.values()];
  const isRight = (testCase: Case, index: number): boolean => {
    const attempt = given[index];
    return attempt !== undefined && compareAttempt(testCase, attempt.printed, attempt.ending).outcome === 'match';
  };
  return casesUnder(best.course).every(isRight) ? best.course : undefined;
}

type Change = (course: Course) => Course;

function changesWorthTrying(outputs: readonly PrintedOnCase[], course: Course): Change[] {
  const shown = pointsShownBy(outputs);
  const games: Partial<Game>[] = [
    ...Array.from({ length: LONGEST_MINIMUM_TRIED }, (_, index) => ({ minLength: index + 1 })),
    ...(shown ? [shown] : USUAL_POINTS).map((points) => ({ points })),
    ...[true, false].flatMap((is) => [{ diagonals: is }, { wrap: is }, { reuseCells: is }, { qIsQu: is }]),
  ];
  if (course.task === 'check') games.push({ dictionary: undefined });
  // A preset's driver does the printing.
  const reports = course.preset === 'exam' ? wordingsShownBy(outputs, course) : [];
  return [
    ...games.map(
      (game): Change =>
        (from) => ({ ...from, game: { ...from.game, ...game } }),
    ),
    ...reports.map(
      (report): Change =>
        (from) => ({ ...from, report }),
    ),
  ];
}

/** How many lines one text has and the other lacks, in any order. */
function linesApart(a: string, b: string): number {
  const surplus = new Map<string, number>();
  for (const line of a.split('\n')) surplus.set(line, (surplus.get(line) ?? 0) + 1);
  for (const line of b.split('\n')) surplus.set(line, (surplus.get(line) ?? 0) - 1);
  return [...surplus.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}
