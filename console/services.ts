import type { Client } from '../client/index.ts';
import type { Jobs } from './jobs/jobs.ts';

/** What every route is given. */
export interface Services {
  readonly client: Client;
  readonly jobs: Jobs;
  /** The folder that `serve` was given, as an absolute path. Assignments are folders below it. */
  readonly folder: string;
}
