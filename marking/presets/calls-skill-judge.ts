import type { Settings } from '../../assignment/settings.ts';
import type { Case } from '../cases/case.ts';
import type { SkillJudge } from '../skills/skill-judge.ts';

export function callsSkillJudge(_cases: readonly Case[], _settings: Pick<Settings, 'weights'>): SkillJudge {
  throw new Error('This task cannot be marked yet.');
}
