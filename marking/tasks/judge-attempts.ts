// Diagnosis and credit under any task. Each part of the report is judged by itself, and the findings are joined.
import type { Settings } from '../../assignment/settings.ts';
import { type SkillId, skillsOf } from '../../assignment/skills.ts';
import { type Case, type PartName, theExam } from '../cases/case.ts';
import { type Diagnosis, diagnoser } from '../diagnosis/diagnose.ts';
import { groupBy } from '../names.ts';
import type { Attempt } from '../output/ending.ts';
import { callsDiagnoser } from '../presets/calls-diagnoser.ts';
import { callsSkillJudge } from '../presets/calls-skill-judge.ts';
import { type SkillJudge, skillJudge } from '../skills/skill-judge.ts';
import type { SkillCredit, SkillGap } from '../skills/skills-shown.ts';
import { solveDiagnoser } from '../solve/solve-diagnoser.ts';
import { solveSkillJudge } from '../solve/solve-skill-judge.ts';
import { partsOf, printedFor } from './parts.ts';

/** Takes one attempt per case, in the cases' order. */
export type Diagnose = (attempts: readonly Attempt[]) => Diagnosis[];

const diagnosers = { check: diagnoser, solve: solveDiagnoser, calls: callsDiagnoser };
const skillJudges = { check: skillJudge, solve: solveSkillJudge, calls: callsSkillJudge };

interface PartOfEveryCase {
  readonly name: PartName;
  readonly cases: readonly Case[];
  attemptsIn(attempts: readonly Attempt[]): Attempt[];
}

function partsOfEveryCase(wholeCases: readonly Case[]): PartOfEveryCase[] {
  return [...groupBy(wholeCases.flatMap(partsOf), ([name]) => name)].map(([name, parts]) => ({
    name,
    cases: parts.map(([, part]) => part),
    attemptsIn: (attempts) =>
      wholeCases.map((testCase, index) => {
        const attempt = attempts[index];
        if (!attempt) throw new Error(`There is no attempt at the case ${testCase.name}.`);
        return { ...attempt, printed: printedFor(name, testCase, attempt.printed) };
      }),
  }));
}

/** Make one for a set of cases, and use it for the whole class. */
export function diagnoserFor(cases: readonly Case[]): Diagnose {
  const parts = partsOfEveryCase(cases).map((part) => ({ ...part, diagnose: diagnosers[part.name](part.cases) }));
  return (attempts) => {
    const found = parts.flatMap(({ diagnose, attemptsIn }) => diagnose(attemptsIn(attempts)));
    const distinct = found.filter((diagnosis) => found.find(({ id }) => id === diagnosis.id) === diagnosis);
    const [unexplained] = distinct.filter(({ id }) => id === 'unexplained');
    return [...distinct.filter((diagnosis) => diagnosis !== unexplained), ...(unexplained ? [unexplained] : [])];
  };
}

/** Make one for a set of cases, and use it for the whole class. */
export function skillJudgeFor(cases: readonly Case[], settings: Pick<Settings, 'weights'>): SkillJudge {
  const parts = partsOfEveryCase(cases).map((part) => ({ ...part, ...skillJudges[part.name](part.cases, settings) }));
  const [first, second] = parts;
  if (!first) return skillJudge(cases, settings);
  if (!second) return { gaps: first.gaps, judge: first.judge };

  const skills = skillsOf((cases[0]?.exercise ?? theExam).course);
  const ofRightAnswer = parts.flatMap(({ judge, cases }) => judge(cases.map(rightAttempt)).credits);
  const gaps = skills.filter((id) => !ofRightAnswer.some((credit) => credit.id === id)).map(gapOf);
  function gapOf(id: SkillId): SkillGap {
    const stated = parts.flatMap((part) => part.gaps).find((gap) => gap.id === id);
    return { id, leftOut: true, reason: stated?.reason ?? 'no case tries it' };
  }

  return {
    gaps,
    judge(attempts) {
      const shown = parts.map(({ name, judge, attemptsIn }) => ({ name, ...judge(attemptsIn(attempts)) }));
      const creditsFor = (id: SkillId, isOfCalls: boolean): SkillCredit[] =>
        shown
          .filter(({ name }) => (name === 'calls') === isOfCalls)
          .flatMap(({ credits }) => credits.filter((credit) => credit.id === id));
      const credits = skills.flatMap((id) => lowestOf([...averageOf(creditsFor(id, false)), ...creditsFor(id, true)]));
      // Only that part knows which timeouts `efficiency` has paid for.
      const { version, caseWeights, crashShare } = shown.find(({ name }) => name === 'solve') ?? first.judge(attempts);
      return { version, caseWeights, credits, hasFormFault: shown.some((each) => each.hasFormFault), crashShare };
    },
  };
}

const rightAttempt = ({ report }: Case): Attempt => ({ printed: report, ending: { kind: 'exited', code: 0 } });

const lowestOf = (credits: readonly SkillCredit[]): SkillCredit[] =>
  credits.toSorted((a, b) => a.credit - b.credit).slice(0, 1);

/** Judging the list and finding the words each show half of a skill. One slip in both then costs what it does in one. */
function averageOf(credits: readonly SkillCredit[]): SkillCredit[] {
  const sum = credits.reduce((total, { credit }) => total + credit, 0);
  return lowestOf(credits).map((lowest) => ({
    ...lowest,
    credit: sum / credits.length,
    assessed: credits.some(({ assessed }) => assessed),
  }));
}
