import type { Reporting } from '../reporter.ts';

export interface QueryOptions extends Reporting {
  /**
   * Fill the tables from this run alone.
   * @default every run
   */
  readonly run?: string;
}
