// What a program would earn if it made one known mistake and no other.
import type { SchemeName } from '../../../assignment/skills.ts';
import { fillIn } from '../../../engine/report-wording.ts';
import type { DiagnosisId } from '../../diagnosis/diagnosis.ts';
import { inGeneral } from '../../diagnosis/wording/sentences.ts';
import type { Exam } from '../../exam.ts';
import { earnedByCases, resultOf } from '../../marks/sum/earned-by-cases.ts';
import { earnedBySkills } from '../../marks/sum/earned-by-skills.ts';
import { toHundredths } from '../../marks/sum/rounding.ts';
import { mistakesOf } from '../../mistakes/known-mistakes.ts';
import { behaviourWith, type Mistake } from '../../mistakes/mistake.ts';
import type { Behaviour } from '../../mistakes/model/behaviour.ts';
import { firstWordMistakes } from '../../mistakes/reading-mistakes.ts';
import { groupBy } from '../../names.ts';
import type { Attempt } from '../../output/ending.ts';
import type { SkillGap } from '../../skills/skills-shown.ts';
import { compareAttempt } from '../../tasks/compare-attempt.ts';
import { skillJudgeFor } from '../../tasks/judge-attempts.ts';
import { type Case, theExam } from '../case.ts';
import { type PreparedCase, prepareCase } from '../prepared-case.ts';
import { type AuditOptions, possibleMistakes } from './audit.ts';
import { modelReport } from './model-report.ts';
import { checkPartOf } from './objectives.ts';

export interface MistakeCost {
  readonly id: DiagnosisId;
  /** Completes "A program that ...". */
  readonly does: string;
  /** The points lost, out of 100. They differ where the mistake can be made in several ways. */
  readonly least: number;
  readonly most: number;
}

/** What an instructor needs in order to check the scale before the exam. */
export interface Scale {
  readonly scheme: SchemeName;
  /** The skills that the cases cannot assess, whatever the scheme. */
  readonly unassessed: readonly SkillGap[];
  readonly costs: readonly MistakeCost[];
}

const missingParts = [
  { id: 'no-board', part: 'board' },
  { id: 'no-total', part: 'total' },
] as const;

const ending = { kind: 'exited', code: 0 } as const;

/** What a program with this behaviour would print. */
export function modelAttempt(behaviour: Behaviour, testCase: PreparedCase): Attempt {
  return { printed: new TextEncoder().encode(modelReport(behaviour, testCase)), ending };
}

/** Gives what one attempt per case earns under the exam's scheme. */
export function pointsEarnedOn({ cases, settings }: Exam): (attempts: readonly Attempt[]) => number {
  if (settings.scheme === 'skills') {
    const { judge, gaps } = skillJudgeFor(cases, settings);
    const scale = { settings, skillGaps: gaps };
    return (attempts) => earnedBySkills({ shown: judge(attempts), diagnoses: [], results: attempts }, scale).points;
  }
  return (attempts) => {
    const results = cases.flatMap((testCase, index) => {
      const { printed, ending } = attempts[index] ?? {};
      return printed && ending ? resultOf({ ...compareAttempt(testCase, printed), ending }, settings) : [];
    });
    return earnedByCases(results, { cases, settings }).points;
  };
}

/** Under `both`, the mistake is made in judging the list, and the rest of the report is right. */
function withTheRest(attempt: Attempt, whole: Case): Attempt {
  if (!whole.parts) return attempt;
  const rest = whole.report.subarray(checkPartOf(whole).report.length);
  return { ...attempt, printed: Buffer.concat([attempt.printed, rest]) };
}

/** The report without one of its parts. A case that the models cannot follow loses the part too. */
function attemptWithout(part: 'board' | 'total', { exercise, result, report }: Case): Attempt {
  const values = { board: result.board.map((tiles) => tiles.join(' ')).join('\n'), total: result.totals.score };
  const { length } = new TextEncoder().encode(fillIn(exercise.course.report[part], values));
  return { printed: part === 'board' ? report.subarray(length) : report.subarray(0, report.length - length), ending };
}

export function mistakeCosts(exam: Exam, options: AuditOptions): MistakeCost[] {
  const exercise = exam.cases[0]?.exercise ?? theExam;
  const cases = exam.cases.map((whole) => ({ whole, part: prepareCase(checkPartOf(whole)) }));
  const pointsFor = pointsEarnedOn(exam);
  function costOf(attemptOn: (part: PreparedCase) => Attempt): number {
    return toHundredths(100 - pointsFor(cases.map(({ whole, part }) => withTheRest(attemptOn(part), whole))));
  }
  function costOfMistake(mistake: Mistake): number {
    const behaviour = behaviourWith([mistake], exercise);
    return costOf((part) => modelAttempt(behaviour, part));
  }

  const costs: MistakeCost[] = [];
  const { sameVerdictMistakes } = mistakesOf(exercise);
  const mistakes = [...possibleMistakes(options, exercise), ...firstWordMistakes, ...sameVerdictMistakes];
  for (const [id, ofThisKind] of groupBy(mistakes, (mistake) => mistake.id)) {
    for (const [does, ways] of groupBy(ofThisKind, (mistake) => mistake.does)) {
      const each = ways.map(costOfMistake);
      costs.push({ id, does, least: Math.min(...each), most: Math.max(...each) });
    }
  }
  const { preset, report } = exercise.course;
  // A preset's driver prints the report.
  for (const { id, part } of preset === 'exam' ? missingParts : []) {
    if (!report[part].includes(`{${part}}`)) continue;
    const cost = costOf((testCase) => attemptWithout(part, testCase));
    costs.push({ id, does: inGeneral[id], least: cost, most: cost });
  }
  return costs;
}
