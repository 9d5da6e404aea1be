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

/**
 * Describes an uncaught exception by the first of its classes that is a common one. A message or a class of the
 * student's own could spell out a case.
 */
export function exceptionCrash(classes: readonly string[], known: KnownExceptions): Ending {
  for (const name of classes) {
    if (name === known.outOfMemory) return { kind: 'crash', detail: `out of memory (${name})` };
    if (name === known.stackOverflow) return { kind: 'crash', detail: `stack overflow (${name})` };
    if (known.named.includes(name)) return { kind: 'crash', detail: `uncaught ${name}` };
  }
  return { kind: 'crash', detail: 'uncaught exception' };
}
