// Whose fault it is when javac, a JVM or Python fails.
import type { Limits } from '../../../assignment/limits.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import type { Ending } from '../../../marking/output/ending.ts';
import { exceptionCrash, type KnownExceptions } from '../../crashes.ts';
import type { CompilerResult } from '../../toolchain.ts';
import type { WatchedAttempt } from '../supervisor-protocol.ts';
import { MachineFault } from './machine-fault.ts';
import { judgeFailure } from './whose-failure.ts';

/** A failed compile that names no mistake in the source. Throws unless the source passed a limit. */
export function failureWithoutMistake(attempt: WatchedAttempt, log: string, limits: Limits): CompilerResult {
  const { sign, ...result } = judgeFailure(attempt, log, limits);
  if (sign !== undefined) throw new MachineFault(sign.trouble, sign.line);
  if (result.passedLimit) return result;
  throw new GraderError(
    'no-runner',
    `The compiler failed, and named no mistake in the source:\n${log.trim().slice(0, 1000)}`,
  );
}

// Our launchers keep a program from standard error, and write these lines there themselves.
const started = /^boggle-grader: started$/m;
/** The exception's class, and then each class that it extends. */
const uncaught = /^boggle-grader: uncaught (.*)$/m;

/** The supervisor keeps at least this much. A program that gets round the launcher can push its first line out. */
const keptBytes = 4096;

/** How a Java or Python program ended. Throws if the runtime never reached the program. */
export function endingUnderLauncher({ ending, errors }: WatchedAttempt, known: KnownExceptions): Ending {
  if (ending.kind !== 'exited') return ending;
  const classes = uncaught.exec(errors)?.[1];
  if (classes !== undefined) return exceptionCrash(classes.split(' '), known);
  if (started.test(errors) || Buffer.byteLength(errors) >= keptBytes) return ending;
  const advice = 'Check the limits, and that the machine has memory and processes to spare.';
  throw new GraderError('no-runner', `The language's runtime could not start. ${advice} (${errors.trim()})`);
}
