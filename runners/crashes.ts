import type { Ending } from '../marking/output/ending.ts';

/** Both runners describe a crash in the same words. */
export const crashes = {
  SIGSEGV: { kind: 'crash', detail: 'segmentation fault' },
  SIGABRT: { kind: 'crash', detail: 'aborted' },
  SIGFPE: { kind: 'crash', detail: 'division by zero or overflow' },
  SIGILL: { kind: 'crash', detail: 'illegal instruction' },
  SIGXFSZ: { kind: 'crash', detail: 'wrote more to files than the limit allows' },
} as const satisfies Record<string, Ending>;
