import { visible } from '../engine/wording.ts';
import type { Examination, RunnerStatus } from '../marking/examination.ts';

export function formatExamination({ system, checks, languages, defaultRunner }: Examination): string {
  const conclusion =
    defaultRunner === null ? 'mark cannot run programs safely here.' : `mark will use the ${defaultRunner} runner.`;
  const lines = [
    system,
    '',
    ...languages.flatMap(statusLines),
    '',
    'Only C can use the wasm runner. Tried with C:',
    ...checks.flatMap(statusLines),
    '',
    conclusion,
  ];
  return lines.map((line) => `${visible(line)}\n`).join('');
}

function statusLines({ name, ok, detail, fix }: RunnerStatus): string[] {
  const detailOnOneLine = detail.replace(/\s*\n\s*/g, ' ');
  const lines = [`${ok ? 'yes' : 'no '}  ${name}: ${detailOnOneLine}`];
  if (fix !== null) lines.push(`     To fix it: ${fix}`);
  return lines;
}
