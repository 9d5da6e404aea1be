import { languages } from '../../../assignment/languages.ts';
import type { Limits } from '../../../assignment/limits.ts';
import { providedFor } from '../../../marking/provided-files.ts';
import type { RunnerSetup } from '../../../marking/runner.ts';
import { programInputFor } from '../../program-input.ts';
import { MiB } from '../../sandbox.ts';
import { inMiB } from './invocation.ts';
import { pack } from './pack.ts';

const mostAllowed = [
  // A case may begin 30 seconds into a task of 140, and a program may be some times slower than its fuel says.
  ['cpuSeconds', 30],
  // The function has 2,048 MB, and holds clang too.
  ['memoryMiB', 1024],
  // In base64 this fits an answer, even if it cannot be compressed.
  ['outputKiB', 4096],
] as const satisfies readonly (readonly [keyof Limits, number])[];

/** Of a request's 6 MiB. The rest is for the student's program and a case. */
const MOST_PACKED_FILES = 4 * MiB;

const ADVICE = 'To mark this class, run mark --stack from a machine.';

/** Why the runner function cannot mark by this setup and these limits, and what to do. Undefined if it can. */
export function whyNotInTheCloud(setup: RunnerSetup, limits: Limits): string | undefined {
  const refusal = whyNotThisLanguage(setup);
  if (refusal !== undefined) return refusal;

  const reasons = mostAllowed
    .filter(([name, most]) => limits[name] > most)
    .map(([name, most]) => `The limit ${name} is ${limits[name]}, and the stack allows at most ${most}.`);
  // The data goes with every run, and the sources with every compile.
  const size = Math.max(pack(programInputFor(setup)).length, pack(providedFor(setup).sources).length);
  if (size > MOST_PACKED_FILES) {
    const sizes = `${inMiB(size)} when packed, and the stack can send ${inMiB(MOST_PACKED_FILES)}`;
    reasons.push(`The dictionary and the provided files take ${sizes}.`);
  }
  return reasons.length === 0 ? undefined : [...reasons, ADVICE].join(' ');
}

export function whyNotThisLanguage({ course }: RunnerSetup): string | undefined {
  const { id, name } = languages[course.program.language];
  return id === 'c' ? undefined : `The stack runs only C, and this assignment is in ${name}. ${ADVICE}`;
}
