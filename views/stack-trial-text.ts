import { visible } from '../engine/wording.ts';

export interface TriedStep {
  readonly name: string;
  readonly outcome: 'passed' | 'failed' | 'skipped';
  /** What was seen, what was wrong, or why it was not tried. */
  readonly detail: string;
  readonly seconds: number;
}

/** What `doctor` found of a deployed stack. After a failure, the only further step is to delete the runs. */
export interface StackTrial {
  readonly ok: boolean;
  /** The names that it used. */
  readonly runs: readonly string[];
  readonly steps: readonly TriedStep[];
}

const LABELS = { passed: 'yes', failed: 'no ', skipped: '-  ' } as const;

export function stepLines({ name, outcome, detail, seconds }: TriedStep): string {
  const time = outcome === 'skipped' ? 'not tried' : `${seconds.toFixed(1)} s`;
  const lines = detail.split('\n').map((line) => visible(line));
  return `${LABELS[outcome]}  ${name} (${time}): ${lines.join('\n     ')}\n`;
}

export const trialConclusion = ({ ok }: StackTrial): string =>
  ok ? '\nThe stack works.\n' : '\nThe stack did not pass.\n';
