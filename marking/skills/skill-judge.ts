import { type Settings, weightOf } from '../../assignment/settings.ts';
import { defaultSkillWeights, skillsOf } from '../../assignment/skills.ts';
import { type Case, theExam } from '../cases/case.ts';
import type { Attempt } from '../output/ending.ts';
import { SKILLS_VERSION } from '../versions.ts';
import { creditFor, creditWithFault, type Showing } from './credit/showing.ts';
import { oneThatIs, tally } from './credit/tally.ts';
import { byShape, oneShape } from './evidence/board-sizes.ts';
import { weightedCase } from './evidence/case-words.ts';
import { type PrintedCase, readPrinted, rightlyPrinted } from './evidence/printed-case.ts';
import type { WordRule } from './evidence/rules-broken.ts';
import { readingsOf } from './evidence/verdicts.ts';
import { gapsIn } from './gaps.ts';
import { type CheckSkillId, isShownByAList, showingsOf, type Tested } from './showings.ts';
import type { SkillCredit, SkillGap, SkillsShown } from './skills-shown.ts';

export interface SkillJudge {
  readonly gaps: readonly SkillGap[];
  /** Takes one attempt per case, in the cases' order. */
  judge(attempts: readonly Attempt[]): SkillsShown;
}

/** Make one for a set of cases, and use it for the whole class. */
export function skillJudge(cases: readonly Case[], settings: Pick<Settings, 'weights'>): SkillJudge {
  const caseWeights = cases.map(({ name }) => weightOf(settings, name));
  const counted = cases
    .map((testCase, index) => ({ index, right: rightlyPrinted(weightedCase(testCase, caseWeights[index] ?? 0)) }))
    .filter(({ right }) => right.testCase.weight > 0);
  const rightCases = counted.map(({ right }) => right);
  const { course } = cases[0]?.exercise ?? theExam;
  const skills = skillsOf(course).filter(isShownByAList);
  const tried = rulesTriedBy(rightCases);
  const [rightVerdicts = []] = readingsOf(rightCases);
  const available = showingsOf(rightVerdicts, oneShape(rightCases), { game: course.game, tried, triesQu: true });
  const assessable = skills.filter((id) => available[id].seen > 0);
  const tested: Tested = { game: course.game, tried, triesQu: assessable.includes('qu-tile') };

  function judge(attempts: readonly Attempt[]): SkillsShown {
    const printed = counted.map(({ index, right }) => printedOn(right, attempts[index]));
    const shapes = assessable.includes('board-shape') ? byShape(printed) : oneShape(printed);
    // The student gets the benefit of the doubt, by one reading for all the cases.
    const [credits = []] = readingsOf(shapes.assumed)
      .map((judged) => showingsOf(judged, shapes, tested))
      .map((showings) => assessable.map((id) => creditOf(id, showings[id], available[id].seen)))
      .sort((a, b) => worthOf(b) - worthOf(a));
    const endings = tally(printed, ({ endedNormally }) => oneThatIs(endedNormally));
    return {
      version: SKILLS_VERSION,
      caseWeights,
      credits,
      hasFormFault: hasFormFault(shapes.assumed, credits),
      crashShare: endings.wrong > 0 ? 1 - creditWithFault(endings.rate) : 0,
    };
  }

  return { gaps: gapsIn(skills, assessable, tried), judge };
}

function rulesTriedBy(cases: readonly PrintedCase[]): Set<WordRule> {
  const words = cases.flatMap(({ testCase }) => testCase.testWords);
  return new Set(words.flatMap(({ breaks }) => (breaks.length === 1 ? breaks : [])));
}

function printedOn(right: PrintedCase, attempt: Attempt | undefined): PrintedCase {
  const { testCase } = right;
  if (!attempt) throw new Error(`There is no attempt at the case ${testCase.name}.`);
  if (Buffer.compare(attempt.printed, testCase.report) !== 0) return readPrinted(testCase, attempt);
  return { ...right, endedNormally: attempt.ending.kind === 'exited' };
}

/** By the default weights, since the credits are stored for any others. */
const worthOf = (credits: readonly SkillCredit[]): number =>
  credits.reduce((sum, { id, credit }) => sum + credit * defaultSkillWeights[id], 0);

function creditOf(id: CheckSkillId, showing: Showing, available: number): SkillCredit {
  const credit = creditFor(showing, available);
  const lacksEvidence = showing.fault === '' && credit < 1;
  const reason = lacksEvidence ? 'the program gets too few words right to show this in full' : showing.fault;
  return { id, credit, assessed: showing.seen > 0, reason };
}

/** A difference that no skill accounts for, such as the order of the lines, is one of form too. */
function hasFormFault(printed: readonly PrintedCase[], credits: readonly SkillCredit[]): boolean {
  if (printed.some(({ hasRightForm }) => !hasRightForm)) return true;
  const differs = printed.some(({ isExact, endedNormally }) => endedNormally && !isExact);
  return differs && credits.every(({ credit }) => credit === 1);
}
