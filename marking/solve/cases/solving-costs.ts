// What a program that finds words would earn if it made one known mistake and no other.
import type { Report } from '../../../assignment/course.ts';
import { pointsFor as pointsForLength } from '../../../engine/rules.ts';
import type { MistakeCost } from '../../cases/audit/mistake-costs.ts';
import type { Case } from '../../cases/case.ts';
import { reportText } from '../../diagnosis/wording/report-lines.ts';
import { inGeneral } from '../../diagnosis/wording/sentences.ts';
import { toHundredths } from '../../marks/sum/rounding.ts';
import { mistakesOf } from '../../mistakes/known-mistakes.ts';
import { type ScoredWord, sumOfScores } from '../../mistakes/model/behaviour.ts';
import { groupBy } from '../../names.ts';
import type { Attempt } from '../../output/ending.ts';
import { scoreMistakes } from '../mistakes/score-mistakes.ts';
import type { SolveMistake } from '../mistakes/solve-mistake.ts';
import { listedWith, solveMistakes } from '../mistakes/solve-mistakes.ts';
import { aimsOf } from './aims.ts';
import { isLarge, sizeOf } from './boards/sizes.ts';

/** What a program prints that a right one would not. */
interface Printing {
  readonly words?: readonly string[];
  readonly score?: (word: string) => number;
  readonly total?: (listed: readonly ScoredWord[]) => number;
  readonly wording?: Partial<Report>;
}

function attemptAt({ exercise: { course }, result }: Case, printing: Printing): Attempt {
  const { words = result.words.map(({ word }) => word), total = sumOfScores } = printing;
  const { score = (word) => pointsForLength(word.length, course.game) } = printing;
  const wording = { ...course.report, ...printing.wording };
  const listed = words.map((word) => ({ word, valid: true, score: score(word) }));
  const rows = result.board.map((row) => row.join(' '));
  const text = reportText(rows, listed, total(listed), wording);
  return { printed: new TextEncoder().encode(text), ending: { kind: 'exited', code: 0 } };
}

const unfinished = (ending: Attempt['ending']): Attempt => ({ printed: new Uint8Array(), ending });

/** What a program with these mistakes would do on the solve part of a case. */
export function modelAttemptAt(testCase: Case, mistakes: readonly SolveMistake[]): Attempt {
  const { words, ending } = listedWith(mistakes, testCase);
  if (ending === 'crashed') return unfinished({ kind: 'crash', detail: 'read outside the board' });
  return ending === 'gave-up' ? unfinished({ kind: 'timeout' }) : attemptAt(testCase, { words });
}

interface Program extends Pick<MistakeCost, 'id' | 'does'> {
  attempt(testCase: Case): Attempt;
}

function programsFor(cases: readonly Case[], { exercise }: Case): Program[] {
  const { report } = exercise.course;
  const printing = (id: Program['id'], does: string, change: Printing): Program => ({
    id,
    does,
    attempt: (testCase) => attemptAt(testCase, change),
  });
  const programs: Program[] = [
    ...solveMistakes(exercise).map((mistake) => ({
      ...mistake,
      attempt: (testCase: Case) => modelAttemptAt(testCase, [mistake]),
    })),
    ...scoreMistakes(exercise).map(({ id, does, score }) => printing(id, does, { score })),
    ...mistakesOf(exercise).totalMistakes.map(({ does, change }) => printing('total', does, { total: change.total })),
  ];
  if (report.board.includes('{board}'))
    programs.push(printing('no-board', inGeneral['no-board'], { wording: { board: '' } }));
  if (report.total.includes('{total}'))
    programs.push(printing('no-total', inGeneral['no-total'], { wording: { total: '' } }));

  const isTooLarge = ({ result }: Case): boolean => isLarge(sizeOf(result.board));
  if (cases.some(isTooLarge)) {
    const attempt = (testCase: Case): Attempt =>
      isTooLarge(testCase) ? unfinished({ kind: 'timeout' }) : attemptAt(testCase, {});
    programs.push({ id: 'timeout', does: 'follows every path, and so runs out of time on large boards', attempt });
  }
  return programs;
}

/** `pointsFor` gives what one attempt at each of these solve parts earns, out of 100. */
export function solvingCosts(
  cases: readonly Case[],
  pointsFor: (attempts: readonly Attempt[]) => number,
): MistakeCost[] {
  const [first] = cases;
  if (!first) return [];
  const aims = aimsOf(first.exercise);
  const canBeShown = ({ does }: Program): boolean =>
    aims.all.some((aim) => aim.mistake?.does === does && aims.exampleOf(aim));

  const costs: MistakeCost[] = [];
  for (const ways of groupBy(programsFor(cases, first), ({ does }) => does).values()) {
    const each = ways.map(({ attempt }) => toHundredths(100 - pointsFor(cases.map(attempt))));
    const [way] = ways;
    const most = Math.max(...each);
    if (way && (most > 0 || canBeShown(way)))
      costs.push({ id: way.id, does: way.does, least: Math.min(...each), most });
  }
  return [...groupBy(costs, ({ id }) => id).values()].flat();
}
