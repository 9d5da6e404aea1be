import { type Settings, weightOf } from '../../assignment/settings.ts';
import { type SkillId as AnySkillId, defaultSkillWeights, examSkillIds as skillIds } from '../../assignment/skills.ts';
import type { Case } from '../cases/case.ts';
import type { Attempt } from '../output/ending.ts';
import { SKILLS_VERSION } from '../versions.ts';
import { scoringSkill, totalSkill } from './credit/arithmetic-skills.ts';
import { boardSkill, wordsSkill } from './credit/reading-skills.ts';
import { brokenAs, ruleSkills } from './credit/rule-skills.ts';
import { creditFor, creditWithFault, type Showing } from './credit/showing.ts';
import { oneThatIs, tally } from './credit/tally.ts';
import { weightedCase } from './evidence/case-words.ts';
import { type PrintedCase, readPrinted, rightlyPrinted } from './evidence/printed-case.ts';
import type { WordRule } from './evidence/rules-broken.ts';
import { setAside } from './evidence/set-aside.ts';
import { type JudgedCase, readingsOf } from './evidence/verdicts.ts';
import type { SkillCredit, SkillGap, SkillsShown } from './skills-shown.ts';

export interface SkillJudge {
  readonly gaps: readonly SkillGap[];
  /** Takes one attempt per case, in the cases' order. */
  judge(attempts: readonly Attempt[]): SkillsShown;
}

type SkillId = (typeof skillIds)[number] & AnySkillId;
type Showings = Readonly<Record<SkillId, Showing>>;

/** Make one for a set of cases, and use it for the whole class. */
export function skillJudge(cases: readonly Case[], settings: Pick<Settings, 'weights'>): SkillJudge {
  const caseWeights = cases.map(({ name }) => weightOf(settings, name));
  const counted = cases
    .map((testCase, index) => ({ index, right: rightlyPrinted(weightedCase(testCase, caseWeights[index] ?? 0)) }))
    .filter(({ right }) => right.testCase.weight > 0);
  const rightCases = counted.map(({ right }) => right);
  const tried = rulesTriedBy(rightCases);
  const [rightVerdicts = []] = readingsOf(rightCases);
  const available = showingsOf(rightVerdicts, tried);
  const assessable = skillIds.filter((id) => available[id].seen > 0);

  function creditsOf(judged: readonly JudgedCase[]): SkillCredit[] {
    const showings = showingsOf(judged, tried);
    return assessable.map((id) => creditOf(id, showings[id], available[id].seen));
  }

  function judge(attempts: readonly Attempt[]): SkillsShown {
    const printed = counted.map(({ index, right }) => printedOn(right, attempts[index]));
    // The student gets the benefit of the doubt, by one reading for all the cases.
    const [credits = []] = readingsOf(printed)
      .map(creditsOf)
      .sort((a, b) => worthOf(b) - worthOf(a));
    const endings = tally(printed, ({ endedNormally }) => oneThatIs(endedNormally));
    return {
      version: SKILLS_VERSION,
      caseWeights,
      credits,
      hasFormFault: hasFormFault(printed, credits),
      crashShare: endings.wrong > 0 ? 1 - creditWithFault(endings.rate) : 0,
    };
  }

  return { gaps: gapsIn(assessable, tried), judge };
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

function showingsOf(judged: readonly JudgedCase[], tried: ReadonlySet<WordRule>): Showings {
  const evidence = setAside(judged);
  return {
    board: boardSkill(evidence),
    words: wordsSkill(evidence),
    ...ruleSkills(evidence, tried),
    scoring: scoringSkill(judged),
    total: totalSkill(judged),
  };
}

function creditOf(id: SkillId, showing: Showing, available: number): SkillCredit {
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

function gapsIn(assessable: readonly SkillId[], tried: ReadonlySet<WordRule>): SkillGap[] {
  const hasValidWord = assessable.includes('tracing');
  const lacking = (rule: WordRule): string => `no case has a word ${brokenAs[rule]} and no other fault`;
  const gaps: SkillGap[] = [];
  for (const id of skillIds) {
    if (id === 'board' || id === 'words') continue;
    if (!hasValidWord) gaps.push({ id, leftOut: true, reason: 'no case has a valid word' });
    else if (id === 'scoring' || id === 'total' || tried.has(id)) continue;
    else gaps.push({ id, leftOut: id !== 'tracing', reason: lacking(id) });
  }
  return gaps;
}
