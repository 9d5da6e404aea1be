// The list of tests that Gradescope shows below a student's score.
import { type Course, courseOf } from '../../assignment/course.ts';
import { skillIds, skillMeaningsUnder } from '../../assignment/skills.ts';
import { boardAsGiven, inputNamesOf } from '../case-as-given.ts';
import { differenceLines, outcomeLines } from '../marks/findings.ts';
import type { CaseResult, MarkedCase, MarkedRun, MarkedStudent, Part } from '../marks/marked-run.ts';
import { toHundredths } from '../marks/sum/rounding.ts';
import { scaled } from './gradebook/fill-gradebook.ts';

export interface GradescopeTest {
  readonly name: string;
  readonly score: number;
  readonly max_score: number;
  readonly status: 'passed' | 'failed';
  readonly output: string;
  readonly visibility: 'visible';
}

export interface GradescopeOptions {
  readonly points: number;
  readonly hideCases: boolean;
}

const FULL_MARKS = 100;
const MOST_WORDS_SHOWN = 40;

/** One test for each case. */
export function testsByCases(
  run: MarkedRun,
  student: MarkedStudent,
  { points, hideCases }: GradescopeOptions,
): GradescopeTest[] {
  const totalWeight = run.cases.reduce((sum, { weight }) => sum + weight, 0);
  const tests: GradescopeTest[] = [];
  for (const [index, markedCase] of run.cases.entries()) {
    const result = student.results[index];
    if (!result) continue;
    const worth = (points * markedCase.weight) / totalWeight;
    const passed = result.outcome === 'match';
    const details = passed || hideCases ? [] : detailsOf(markedCase, result, courseOf(run.settings));
    tests.push({
      name: hideCases ? `Case ${index + 1}` : markedCase.name,
      score: toHundredths(worth * result.credit),
      max_score: toHundredths(worth),
      status: passed ? 'passed' : 'failed',
      output: [...outcomeLines(result), ...details].join('\n'),
      visibility: 'visible',
    });
  }
  return tests;
}

/** One test for each part of the mark. The cases that went wrong follow, with no points of their own. */
export function testsBySkills(run: MarkedRun, student: MarkedStudent, options: GradescopeOptions): GradescopeTest[] {
  const parts = testsOfParts(student.parts, options.points, courseOf(run.settings));
  if (options.hideCases) return parts;
  const failed = testsByCases(run, student, options).filter(({ status }) => status === 'failed');
  return [...parts, ...failed.map((test) => ({ ...test, name: `Case ${test.name}`, score: 0, max_score: 0 }))];
}

/**
 * The running totals are rounded, and not each part. At any `points`, the scores then add up to the student's score,
 * the maximums add up to `points`, and a part that lost nothing gets its maximum.
 */
function testsOfParts(parts: readonly Part[], points: number, course: Course): GradescopeTest[] {
  const stepOf = (from: number, by: number): number =>
    toHundredths(scaled(toHundredths(from + by), points) - scaled(toHundredths(from), points));
  const tests: GradescopeTest[] = [];
  let earnedSoFar = 0;
  let notYetLost = FULL_MARKS;
  for (const part of parts) {
    const lost = part.outOf === undefined ? 0 : part.outOf - part.points;
    const score = stepOf(earnedSoFar, part.points);
    const scoreLost = -stepOf(notYetLost, -lost);
    tests.push({
      name: part.id,
      score,
      max_score: part.outOf === undefined ? 0 : toHundredths(score + scoreLost),
      status: lost > 0 || part.points < 0 ? 'failed' : 'passed',
      output: explanationOf(part, course),
      visibility: 'visible',
    });
    earnedSoFar += part.points;
    notYetLost -= lost;
  }
  return tests;
}

function explanationOf({ id, reason }: Part, course: Course): string {
  const skill = skillIds.find((each) => each === id);
  if (skill === undefined) return reason;
  const meaning = `For a program that ${skillMeaningsUnder(course)[skill]}.`;
  return reason === '' ? meaning : `${meaning}\nPoints lost: ${reason}`;
}

/** What went wrong on a case, and its files. */
function detailsOf({ board, words }: MarkedCase, { differences }: CaseResult, course: Course): string[] {
  const lines = differences.flatMap((difference) => ['', ...differenceLines(difference)]);
  const names = inputNamesOf(course);
  lines.push(`\n${names.board}:\n${boardAsGiven(board, course)}`);
  if (names.words !== undefined) lines.push(`${names.words}: ${firstWords(words)}`);
  return lines;
}

function firstWords(words: string): string {
  const all = words.trimEnd().split('\n');
  const shown = all.slice(0, MOST_WORDS_SHOWN).join(' ');
  return all.length > MOST_WORDS_SHOWN ? `${shown} and ${all.length - MOST_WORDS_SHOWN} more` : shown;
}
