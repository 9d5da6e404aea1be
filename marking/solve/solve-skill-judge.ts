import type { Course } from '../../assignment/course.ts';
import { type Settings, weightOf } from '../../assignment/settings.ts';
import { type SkillId, skillsOf } from '../../assignment/skills.ts';
import { type Case, theExam } from '../cases/case.ts';
import type { Attempt } from '../output/ending.ts';
import { creditFor, creditWithFault, type Showing } from '../skills/credit/showing.ts';
import { oneThatIs, tally } from '../skills/credit/tally.ts';
import type { SkillJudge } from '../skills/skill-judge.ts';
import type { SkillCredit, SkillGap, SkillsShown } from '../skills/skills-shown.ts';
import { SKILLS_VERSION } from '../versions.ts';
import type { Puzzle } from './board/puzzle.ts';
import { isRightInSubstance, rightAttemptAt } from './output/answer.ts';
import { showingsOf, type Traps } from './skills/showings.ts';
import { hasTrap, type Trap } from './skills/traps.ts';
import { type Evidence, endedNormally, evidenceOf, foundIn } from './slips/evidence.ts';
import { separateSlips, type Tried, triedBy } from './slips/separate-slips.ts';

/** Make one for a set of cases, and use it for the whole class. */
export function solveSkillJudge(cases: readonly Case[], settings: Pick<Settings, 'weights'>): SkillJudge {
  const { course } = cases[0]?.exercise ?? theExam;
  const caseWeights = cases.map(({ name }) => weightOf(settings, name));
  const right = evidenceOf(cases, cases.map(rightAttemptAt), caseWeights);
  const tried = triedBy(right, course);
  const setting = (trap: Trap): Set<Puzzle> =>
    new Set(right.map(({ puzzle }) => puzzle).filter((puzzle) => hasTrap(puzzle, trap)));
  const traps: Traps = {
    'too-short': setting('too-short'),
    'cell-reused': course.game.reuseCells ? new Set() : setting('cell-reused'),
  };
  const skills = skillsShownBy(course);
  const gaps = skills.flatMap((id): SkillGap[] => {
    const reason = whyNotAssessed(id, right, tried, traps);
    return reason ? [{ id, leftOut: id !== 'tracing', reason }] : [];
  });
  const assessed = skills.filter((id) => gaps.every((gap) => gap.id !== id || !gap.leftOut));
  const charged = { ...tried, length: assessed.includes('length') };

  function judge(attempts: readonly Attempt[]): SkillsShown {
    const evidence = evidenceOf(cases, attempts, caseWeights);
    const slips = separateSlips(evidence, course, charged);
    const showings = showingsOf(slips, traps, assessed);
    const credits = assessed.flatMap((id) => {
      const showing = showings[id];
      return showing ? creditOf(id, showing, id === 'board' ? 1 : Math.max(1, foundIn(right))) : [];
    });
    const isPaidFor = ({ puzzle }: Evidence): boolean => slips.slow.some((each) => each.puzzle === puzzle);
    const endings = tally(slips.rest, (each) => oneThatIs(endedNormally(each) || isPaidFor(each)));
    const isWrong = evidence.some((each) => endedNormally(each) && !isRightInSubstance(each));
    return {
      version: SKILLS_VERSION,
      caseWeights,
      credits: isWrong ? withSomethingLost(credits) : credits,
      hasFormFault: slips.rest.some(({ formFaults }) => formFaults.length > 0),
      crashShare: endings.wrong > 0 ? 1 - creditWithFault(endings.rate) : 0,
    };
  }

  return { gaps, judge };
}

const SHOWN_ELSEWHERE: readonly SkillId[] = ['words', 'on-board', 'fresh-start', 'shuffle'];

function skillsShownBy(course: Course): SkillId[] {
  const hasScores = course.report.valid.includes('{score}');
  return skillsOf(course).filter((id) => !SHOWN_ELSEWHERE.includes(id) && (id !== 'scoring' || hasScores));
}

function whyNotAssessed(id: SkillId, right: readonly Evidence[], tried: Tried, traps: Traps): string | undefined {
  if (id === 'board') return undefined;
  if (foundIn(right) === 0) return 'no board has a word';
  if (id === 'no-reuse' && traps['cell-reused'].size === 0) return 'no board spells a word only by using a cell twice';
  if (id === 'length' && traps['too-short'].size === 0) return 'no board spells a word that is too short';
  if (id === 'qu-tile' && !tried.qu) return 'no board has a word with the Qu tile';
  if (id === 'board-shape' && !tried.shape) return 'every board has the same size';
  if (id === 'efficiency' && !tried.efficiency) return 'no board is too large for a search that never gives up a path';
  return undefined;
}

function creditOf(id: SkillId, showing: Showing, available: number): SkillCredit {
  const credit = creditFor(showing, available);
  const lacksEvidence = showing.fault === '' && credit < 1;
  const reason = lacksEvidence ? 'too few of the words that it lists are right to show this in full' : showing.fault;
  return { id, credit, assessed: showing.seen > 0, reason };
}

/** A wrong report never earns everything, even where the skill that it offends is left out. */
function withSomethingLost(credits: SkillCredit[]): SkillCredit[] {
  if (credits.some(({ credit }) => credit < 1)) return credits;
  const charged = credits.find(({ id }) => id === 'tracing') ?? credits[0];
  const reason = 'prints a wrong report on some cases';
  return credits.map((each) => (each === charged ? { ...each, credit: creditWithFault(1), reason } : each));
}
