// What the results page carries for its script.
import type { Reason } from '../../../engine/index.ts';
import type { Status } from '../../../pipeline/row.ts';

export const reasonNames: Record<Reason, string> = {
  'not-letters': 'Not only letters',
  'too-short': 'Too short',
  'letter-not-on-board': 'Letter not on the board',
  'not-adjacent': 'Letters do not touch',
  'cell-reused': 'Uses a cell twice',
  'not-in-dictionary': 'Not in the dictionary',
  repeated: 'Repeated',
};

/** Words are most of the page, so they are bare arrays. A reason is its place in `reasonNames`; cells are counted row by row. */
export type ListedWord =
  [word: string, reason: number] | [word: string, score: number, cell: number, ...more: number[]];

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
