import type { Result } from '../../engine/index.ts';
import type { Exercise } from '../cases/case.ts';

/** The engine's answer, as bytes and as data. A `Case` is one. */
export interface Expected {
  readonly exercise: Exercise;
  readonly report: Uint8Array;
  readonly result: Result;
}
