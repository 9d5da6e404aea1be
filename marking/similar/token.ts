export interface Token {
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

/** Stands for every number, character and named constant. */
export const CONSTANT = '0';
/** Stands for every string. */
export const STRING = '""';
