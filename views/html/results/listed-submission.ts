// What the results page carries for its script.
import type { Status } from '../../../pipeline/row.ts';
import type { ListedWord } from './listed-word.ts';

export interface ListedSubmission {
  readonly path: string;
  readonly status: Status;
  readonly score: number;
  readonly valid: number;
  readonly invalid: number;
  readonly output?: string;
  readonly bestScore?: number;
  /** Tiles split by spaces, and rows by slashes. */
  readonly board?: string;
  /** May be only the first few. */
  readonly words?: readonly ListedWord[];
  readonly errors?: readonly string[];
  readonly warnings?: readonly string[];
}
