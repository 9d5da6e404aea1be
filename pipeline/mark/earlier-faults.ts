// The first runners took some faults of the machine for the student's. What may have come of one is run again, once.
import { namesMistake, troubleIn } from '../../marking/compiler-trouble.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { Build, Trial } from '../../marking/marks/student-record.ts';

/** Those runners' own words for their limits: one on the clock, and one too low for a large array. */
const formerLimits = /^The compiler took too long, and was stopped\.$|^The result is too large\.$/m;

export function isDoubtfulBuild({ runnerVersion, compiled, log }: Build): boolean {
  if (runnerVersion !== undefined || compiled) return false;
  if (formerLimits.test(log) || troubleIn(log) !== undefined) return true;
  // A compiler that was killed said nothing, and warnings could push the cause out of a log that was cut.
  const mayLackCause = !/error/i.test(log) || log.includes('\n[cut: ');
  return mayLackCause && !namesMistake(log);
}

/** Runners before this one lost what a program had left in stdio's buffer when it died. */
const firstToKeepOutput = 2;

/** The wasm runner has always counted a program's time, and no signal reaches a program there. */
export function isDoubtfulTrial(
  { runnerVersion, ending }: Trial,
  { runner, settings }: Pick<RunRecord, 'runner' | 'settings'>,
): boolean {
  // Only marks by skill give credit for that output.
  const mayLackOutput = (runnerVersion ?? 0) < firstToKeepOutput && ['crash', 'timeout'].includes(ending.kind);
  if (mayLackOutput && settings.scheme === 'skills') return true;
  if (runnerVersion !== undefined || runner === 'wasm') return false;
  // Nothing stored says whether it was the clock or the processor's time that ran out.
  if (ending.kind === 'timeout') return true;
  return ending.kind === 'crash' && /^ended by SIG(KILL|TERM|HUP|INT|QUIT)$/.test(ending.detail);
}
