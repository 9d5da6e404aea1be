import type { Rule } from '../../assignment/rules.ts';

/** The rules that only reading the source can check. */
export const sourceRules = ['struct', 'dynamic-allocation'] as const satisfies readonly Rule[];
export type SourceRule = (typeof sourceRules)[number];

/** A broken exam rule. `line` is a line of the student's file, or null where no line is to blame. */
export interface Violation {
  readonly rule: Rule;
  readonly line: number | null;
  /** The header that is to blame, which the message names too. Absent for the main file. */
  readonly file?: string;
  readonly message: string;
}
