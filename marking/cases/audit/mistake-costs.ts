// What a program would earn if it made one known mistake and no other.
import type { SchemeName } from '../../../assignment/skills.ts';
import type { DiagnosisId } from '../../diagnosis/diagnosis.ts';
import { reportText } from '../../diagnosis/wording/report-lines.ts';
import { inGeneral } from '../../diagnosis/wording/sentences.ts';
import type { Exam } from '../../exam.ts';
import { earnedByCases, resultOf } from '../../marks/sum/earned-by-cases.ts';
import { earnedBySkills } from '../../marks/sum/earned-by-skills.ts';
import { toHundredths } from '../../marks/sum/rounding.ts';
import { mistakesOf } from '../../mistakes/known-mistakes.ts';
import { behaviourWith, type Mistake } from '../../mistakes/mistake.ts';
import type { Behaviour } from '../../mistakes/model/behaviour.ts';
import { predict, wordsReadBy } from '../../mistakes/model/predict.ts';
import { firstWordMistakes } from '../../mistakes/reading-mistakes.ts';
import { groupBy } from '../../names.ts';
import { compareOutput } from '../../output/compare-output.ts';
import type { Attempt } from '../../output/ending.ts';
import { printedText } from '../../output/printed-text.ts';
import { skillJudge } from '../../skills/skill-judge.ts';
import type { SkillGap } from '../../skills/skills-shown.ts';
import type { SolveMistakeId } from '../../solve/mistakes/solve-mistake.ts';
import { theExam } from '../case.ts';
import { type PreparedCase, prepareCase } from '../prepared-case.ts';
import { type AuditOptions, possibleMistakes } from './audit.ts';

export interface MistakeCost {
  readonly id: DiagnosisId | SolveMistakeId;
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
  { id: 'no-board', part: /^Boggle board:\n\n(?:.+\n)+\n/ },
  { id: 'no-total', part: /\nTotal score: .*\n$/ },
] as const;

const ending = { kind: 'exited', code: 0 } as const;
const exitsAfter = (text: string): Attempt => ({ printed: new TextEncoder().encode(text), ending });

/** What a program with this behaviour would print. A case that the models cannot follow is taken to be passed. */
export function modelAttempt(behaviour: Behaviour, { exercise, input, modelled, report }: PreparedCase): Attempt {
  if (!modelled) return { printed: report, ending };

  const { verdicts, total, printsLowerCase } = predict(behaviour, input);
  const typed = wordsReadBy(behaviour, input.words);
  const lines = verdicts.map((verdict, index) => {
    const word = typed[index] ?? '';
    return printsLowerCase && behaviour.printsLowerCase?.('', [word]) ? { ...verdict, word } : verdict;
  });
  const letters = [...(behaviour.printsLowerCase?.(input.letters, []) ? input.letters : input.letters.toUpperCase())];
  const rows: string[] = [];
  while (letters.length > 0) rows.push(letters.splice(0, input.columns).join(' '));
  return exitsAfter(reportText(rows, lines, total, exercise.course.report));
}

/** Gives what one attempt per case earns under the exam's scheme. */
function pointsEarnedOn({ cases, settings }: Exam): (attempts: readonly Attempt[]) => number {
  if (settings.scheme === 'skills') {
    const { judge, gaps } = skillJudge(cases, settings);
    const scale = { settings, skillGaps: gaps };
    return (attempts) => earnedBySkills({ shown: judge(attempts), diagnoses: [], results: attempts }, scale).points;
  }
  return (attempts) => {
    const results = cases.flatMap((testCase, index) => {
      const { printed, ending } = attempts[index] ?? {};
      return printed && ending ? resultOf({ ...compareOutput(testCase, printed), ending }, settings) : [];
    });
    return earnedByCases(results, { cases, settings }).points;
  };
}

export function mistakeCosts(exam: Exam, options: AuditOptions): MistakeCost[] {
  const cases = exam.cases.map(prepareCase);
  const pointsFor = pointsEarnedOn(exam);
  const costOf = (attempts: readonly Attempt[]): number => toHundredths(100 - pointsFor(attempts));
  function costOfMistake(mistake: Mistake): number {
    const behaviour = behaviourWith([mistake]);
    return costOf(cases.map((testCase) => modelAttempt(behaviour, testCase)));
  }

  const costs: MistakeCost[] = [];
  const mistakes = [...possibleMistakes(options), ...firstWordMistakes, ...mistakesOf(theExam).sameVerdictMistakes];
  for (const [id, ofThisKind] of groupBy(mistakes, (mistake) => mistake.id)) {
    for (const [does, ways] of groupBy(ofThisKind, (mistake) => mistake.does)) {
      const each = ways.map(costOfMistake);
      costs.push({ id, does, least: Math.min(...each), most: Math.max(...each) });
    }
  }
  for (const { id, part } of missingParts) {
    const cost = costOf(cases.map(({ report }) => exitsAfter(printedText(report).replace(part, ''))));
    costs.push({ id, does: inGeneral[id], least: cost, most: cost });
  }
  return costs;
}
