// The skills that a set of cases cannot assess, and why.
import { brokenAs } from './credit/rule-skills.ts';
import type { WordRule } from './evidence/rules-broken.ts';
import type { CheckSkillId } from './showings.ts';
import type { SkillGap } from './skills-shown.ts';

const noValidWord = 'no case has a valid word';

const lacking = (rule: WordRule): string => `no case has a word ${brokenAs[rule]} and no other fault`;

const reasons: Readonly<Record<CheckSkillId, string>> = {
  board: noValidWord,
  words: noValidWord,
  tracing: noValidWord,
  'no-reuse': lacking('no-reuse'),
  'on-board': lacking('on-board'),
  length: lacking('length'),
  scoring: noValidWord,
  total: 'no case has a word that scores',
  dictionary: lacking('dictionary'),
  'qu-tile': 'no case has a valid word with a Qu tile',
  'board-shape': 'the cases with a valid word all have one size of board',
};

export function gapsIn(
  skills: readonly CheckSkillId[],
  assessable: readonly CheckSkillId[],
  tried: ReadonlySet<WordRule>,
): SkillGap[] {
  const hasValidWord = assessable.includes('tracing');
  return skills.flatMap((id): SkillGap[] => {
    if (!assessable.includes(id)) return [{ id, leftOut: true, reason: hasValidWord ? reasons[id] : noValidWord }];
    return id === 'tracing' && !tried.has(id) ? [{ id, leftOut: false, reason: lacking(id) }] : [];
  });
}
