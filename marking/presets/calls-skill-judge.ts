import { type Settings, weightOf } from '../../assignment/settings.ts';
import { type SkillId, skillsOf } from '../../assignment/skills.ts';
import { type Case, theExam } from '../cases/case.ts';
import { groupBy } from '../names.ts';
import type { Attempt } from '../output/ending.ts';
import { creditFor, notSeen, type Showing } from '../skills/credit/showing.ts';
import type { SkillJudge } from '../skills/skill-judge.ts';
import type { SkillCredit, SkillGap } from '../skills/skills-shown.ts';
import { SKILLS_VERSION } from '../versions.ts';
import type { Evidence } from './answered-call.ts';
import { evidenceIn } from './evidence.ts';

/** The skills that nothing but calls can show. The others are shown by the report too, and calls only lower them. */
const ownSkills: { readonly [Id in SkillId]?: { readonly untried: string; readonly unseen: string } } = {
  scoring: {
    untried: 'no words.txt has a word of the dictionary',
    unseen: 'the program crashed or was stopped before scoreOf was called',
  },
  'fresh-start': { untried: 'no case has a valid word', unseen: 'the program finds words on too few boards' },
  shuffle: { untried: 'no case tries it', unseen: 'the program does not get as far as showing the unshuffled dice' },
};

/** Make one for a set of cases, and use it for the whole class. */
export function callsSkillJudge(cases: readonly Case[], settings: Pick<Settings, 'weights'>): SkillJudge {
  const weightOfCase = ({ name }: Case): number => weightOf(settings, name);
  const caseWeights = cases.map(weightOfCase);
  const counts = (_: unknown, index: number): boolean => (caseWeights[index] ?? 0) > 0;
  const counted = cases.filter(counts);
  const bySkill = (attempts: readonly Attempt[]): Map<SkillId, Evidence[]> =>
    groupBy(evidenceIn(counted, attempts), ({ skill }) => skill);
  const available = bySkill(counted.map(({ report }) => ({ printed: report, ending: { kind: 'exited', code: 0 } })));
  const skills = skillsOf((cases[0]?.exercise ?? theExam).course);

  function creditOf(id: SkillId, evidence: readonly Evidence[] = []): SkillCredit[] {
    const own = available.has(id) ? ownSkills[id] : undefined;
    const isFaultless = evidence.every(({ fault }) => !fault);
    if (!own && isFaultless) return available.has(id) ? [{ id, credit: 1, assessed: true, reason: '' }] : [];
    const showing = own && evidence.length === 0 ? notSeen(own.unseen) : showingOf(evidence, weightOfCase);
    const credit = creditFor(showing, available.get(id)?.length ?? 1);
    const reason = showing.fault || (credit < 1 ? (own?.unseen ?? '') : '');
    return [{ id, credit, assessed: showing.seen > 0, reason }];
  }

  return {
    gaps: skills.flatMap((id): SkillGap[] => {
      const reason = available.has(id) ? undefined : ownSkills[id]?.untried;
      return reason === undefined ? [] : [{ id, leftOut: true, reason }];
    }),
    judge(attempts) {
      const shown = bySkill(attempts.filter(counts));
      const credits = skills.flatMap((id) => creditOf(id, shown.get(id)));
      return { version: SKILLS_VERSION, caseWeights, credits, hasFormFault: false, crashShare: 0 };
    },
  };
}

function showingOf(evidence: readonly Evidence[], weightOfCase: (testCase: Case) => number): Showing {
  const weigh = (some: readonly Evidence[]): number =>
    some.reduce((sum, { call }) => sum + weightOfCase(call.testCase), 0);
  const faults = new Set(evidence.flatMap(({ fault }) => fault?.does ?? []));
  const rate = weigh(evidence.filter(({ fault }) => !fault)) / weigh(evidence);
  return { seen: evidence.length, rate, fault: [...faults].join(', and ') };
}
