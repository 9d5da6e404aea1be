// Tells a program that the machine ended from one that crashed or ran out of time.
import { readFileSync } from 'node:fs';
import type { Limits } from '../../../assignment/limits.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import type { Program } from '../../../marking/runner.ts';
import type { LimitName, WatchedAttempt } from '../supervisor-protocol.ts';
import { MachineFault } from './machine-fault.ts';

/** How many processes Linux has killed for lack of memory. 0 where it does not say. */
export function memoryKills(): number {
  try {
    return Number(/^oom_kill (\d+)/m.exec(readFileSync('/proc/vmstat', 'utf8'))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/** No slip in a program brings these on. Someone sent them. */
const sentSignals = ['SIGKILL', 'SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'];

/** The names, in a program's table of symbols, of the functions by which it could have sent one itself. */
const signalSenders = /\0_?(?:kill|killpg|tgkill|raise|gsignal|pthread_kill|sigqueue|syscall|setrlimit|ptrace)[\0@]/;

export const callsSignalSender = (program: Program): boolean =>
  signalSenders.test(Buffer.from(program).toString('latin1'));

/** The time that it spent suspended may be why it ran out. */
export const timedOutSuspended = ({ ending, wasSuspended }: WatchedAttempt): boolean =>
  ending.kind === 'timeout' && wasSuspended;

const signalOfLimit: Readonly<Partial<Record<LimitName, string>>> = {
  time: 'SIGKILL',
  memory: 'SIGSEGV',
  stack: 'SIGSEGV',
  'file-size': 'SIGXFSZ',
};

/** Throws if the machine, and not the program, is why it ended so. */
export function requireOwnEnding(
  attempt: WatchedAttempt,
  maySendSignals: () => boolean,
  limits: Limits,
  memoryKillsBefore: number,
): void {
  if (timedOutSuspended(attempt) && !maySendSignals()) {
    throw new MachineFault('suspended', 'the program ran out of time twice');
  }
  const { signal, loweredLimits } = attempt;
  // A program that is refused a file can end in any way, so no ending can be trusted.
  if (loweredLimits.includes('open-files'))
    throw new MachineFault('open-files-limit', `a program may open ${limits.openFiles}`);
  if (signal === undefined) return;
  const lowered = loweredLimits.find((limit) => signalOfLimit[limit] === signal);
  if (lowered !== undefined) {
    const cause = `The program may have passed this machine's own ${lowered} limit, which is below the exam's.`;
    throw new GraderError('no-runner', `${cause} Raise it (ulimit -H), and mark again.`);
  }
  if (!sentSignals.includes(signal)) return;
  const evidence = `the program was ended by ${signal}`;
  if (signal === 'SIGKILL' && memoryKills() > memoryKillsBefore) throw new MachineFault('memory', evidence);
  if (!maySendSignals()) throw new MachineFault('killed', evidence);
}
