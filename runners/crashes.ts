import type { Ending } from '../marking/output/ending.ts';

/** Both runners describe a crash in the same words. */
export const crashes = {
  SIGSEGV: { kind: 'crash', detail: 'segmentation fault' },
  SIGABRT: { kind: 'crash', detail: 'aborted' },
  SIGFPE: { kind: 'crash', detail: 'division by zero or overflow' },
  SIGILL: { kind: 'crash', detail: 'illegal instruction' },
  SIGXFSZ: { kind: 'crash', detail: 'wrote more to files than the limit allows' },
} as const satisfies Record<string, Ending>;

/** A language's common exceptions, by class. */
export interface KnownExceptions {
  readonly outOfMemory: string;
  readonly stackOverflow?: string;
  readonly named: readonly string[];
}

/** The first of an exception's classes that is a common one. A class of the student's own could spell out a case. */
export const commonClassAmong = (classes: readonly string[], known: KnownExceptions): string | undefined =>
  classes.find((name) => name === known.outOfMemory || name === known.stackOverflow || known.named.includes(name));

/** Describes an uncaught exception by its class alone, since its message could spell out a case too. */
export function exceptionCrash(classes: readonly string[], known: KnownExceptions): Ending {
  const name = commonClassAmong(classes, known);
  if (name === undefined) return { kind: 'crash', detail: 'uncaught exception' };
  if (name === known.outOfMemory) return { kind: 'crash', detail: `out of memory (${name})` };
  if (name === known.stackOverflow) return { kind: 'crash', detail: `stack overflow (${name})` };
  return { kind: 'crash', detail: `uncaught ${name}` };
}
