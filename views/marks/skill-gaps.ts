import type { SkillGap } from '../../marking/skills/skills-shown.ts';
import { type Notice, warning } from '../notice.ts';

export const skillGapText = ({ id, reason, leftOut }: SkillGap): string =>
  `${leftOut ? id : `${id}, in part`}: ${reason}`;

export function skillGapNotices(gaps: readonly SkillGap[] = []): Notice[] {
  if (gaps.length === 0) return [];
  const sharing = gaps.some(({ leftOut }) => leftOut) ? ' The other skills share their weight.' : '';
  const heading = `the cases cannot assess every skill.${sharing} \`audit --fix\` adds cases.`;
  return [warning([heading, ...gaps.map((gap) => `  ${skillGapText(gap)}`)].join('\n'))];
}
