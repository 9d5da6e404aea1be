import { visible } from '../engine/wording.ts';
import type { Examination } from '../marking/examination.ts';

export function formatExamination({ system, checks, defaultRunner }: Examination): string {
  const lines = checks.flatMap(({ name, ok, detail, fix }) => [
    `${ok ? 'yes' : 'no '}  ${name}: ${detail.replace(/\s*\n\s*/g, ' ')}`,
    ...(fix === null ? [] : [`     To fix it: ${fix}`]),
  ]);
  const verdict =
    defaultRunner === null ? 'mark cannot run programs safely here.' : `mark will use the ${defaultRunner} runner.`;
  return `${[system, '', ...lines, '', verdict].map((line) => visible(line)).join('\n')}\n`;
}
