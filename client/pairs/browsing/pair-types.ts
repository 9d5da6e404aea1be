import type { StoredResult } from '../../../pipeline/grade/stored-result.ts';
import type { Row, Status } from '../../../pipeline/row.ts';
import type { Figures } from '../../../views/html/results/charts.ts';
import type { Column } from '../../../views/html/results/submission-table.ts';
import type { Reporting } from '../../reporter.ts';

/** As much of a row as a list needs. */
export type ListedPair = Pick<
  Row,
  'path' | 'status' | 'score' | 'valid' | 'invalid' | 'output' | 'message' | 'reasons'
>;

/** Which of a run's pairs to list, and in what order. */
export interface PairView {
  /** Part of the path. Capitals and accents make no difference. */
  readonly search?: string;
  readonly status?: Status;
  readonly output?: string;
  /** Pairs that tie stay in path order. @default 'path' */
  readonly sort?: Column;
  readonly descending?: boolean;
}

export interface PairsOptions extends PairView, Reporting {
  /** The `next` or `previous` of another page of the same view. @default the first page */
  readonly page?: string;
}

export interface PairsPage {
  readonly pairs: readonly ListedPair[];
  /** The place of the first of them in the view, from 0. */
  readonly start: number;
  /** How many the view has. Absent where that would take more reading. */
  readonly total?: number;
  readonly previous?: string;
  readonly next?: string;
}

export interface PairFigures extends Figures {
  /** How many of the stored pairs have a row that describes their files, and how many are to have one. */
  readonly done: number;
  readonly total: number;
  /** The work that is under way or still to come, a sentence for each kind. */
  readonly unfinished: readonly string[];
}

export interface PairInDetail {
  readonly row: Row;
  /** Absent for a pair that is waiting or has failed. */
  readonly result?: StoredResult;
  /** Only for a graded pair. */
  readonly report?: string;
}
