// Why a native compiler failed: a limit that the source passed, or trouble with the machine.
import type { Limits } from '../../../assignment/limits.ts';
import { type SignOfTrouble, troubleIn } from '../../../marking/compiler-trouble.ts';
import { passedLimit, tooMuch } from '../../compiler-limits.ts';
import { MiB } from '../../sandbox.ts';
import type { CompilerResult } from '../../toolchain.ts';
import type { WatchedAttempt } from '../supervisor-protocol.ts';
import { MachineFault } from './machine-fault.ts';
import { timedOutSuspended } from './whose-crash.ts';

export interface JudgedResult extends CompilerResult {
  /** The log, or the way that the compiler ended, points to the machine. */
  readonly sign?: SignOfTrouble;
}

/** gcc gives itself a stack of this size, and has filled it if recursion is what crashed it. */
const compilerStackBytes = 64 * MiB;

/** Throws for a compiler that was suspended, which no source can bring about. */
export function judgeFailure(attempt: WatchedAttempt, log: string, limits: Limits): JudgedResult {
  if (timedOutSuspended(attempt)) throw new MachineFault('suspended', 'the compiler ran out of time');
  if (attempt.ending.kind === 'timeout') return passedLimit(tooMuch.time(limits.cpuSeconds));
  const sign = troubleIn(log) ?? signOfSignal(attempt);
  if (sign === undefined) return { log, output: undefined };

  // What a compiler says at a limit asks for a bug report, and would only mislead.
  if (sign.trouble === 'file-size' && !attempt.loweredLimits.includes('file-size')) {
    return passedLimit(tooMuch.fileSize(limits.fileMiB));
  }
  if (sign.trouble === 'memory' && reachedMemoryLimit(attempt, sign, limits)) {
    return passedLimit(tooMuch.memory(limits.memoryMiB));
  }
  if (sign.line.includes('Segmentation fault') && attempt.peakBytes >= compilerStackBytes) {
    // Other things crash a compiler too, so the sign is kept, and the source is tried again.
    return { ...passedLimit(tooMuch.stack), sign };
  }
  return { log, output: undefined, sign };
}

/** The compiler's first process has nobody to report its end in the log. */
function signOfSignal({ signal }: WatchedAttempt): SignOfTrouble | undefined {
  if (signal === undefined) return undefined;
  const line = `the compiler was ended by ${signal}`;
  if (signal === 'SIGXFSZ') return { trouble: 'file-size', line };
  return { trouble: ['SIGSEGV', 'SIGABRT', 'SIGILL'].includes(signal) ? 'crash' : 'killed', line };
}

/**
 * A compiler that is refused memory while it holds little was refused by the machine. The limit is on addresses, and
 * a table that grows needs its old and its new ones at once, so a third of the limit in use can be enough to reach it.
 */
function reachedMemoryLimit(attempt: WatchedAttempt, { line }: SignOfTrouble, limits: Limits): boolean {
  if (attempt.loweredLimits.includes('memory')) return false;
  const refusedBytes = Number(/allocating (\d+) bytes/.exec(line)?.[1] ?? 0);
  return attempt.peakBytes + refusedBytes >= (limits.memoryMiB * MiB) / 3;
}
