import type { Rule } from '../../assignment/rules.ts';

/** A broken exam rule. `line` is a line of the student's file, or null where no line is to blame. */
export interface Violation {
  readonly rule: Rule;
  readonly line: number | null;
  readonly message: string;
}
