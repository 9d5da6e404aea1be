import type { Client, StorePlace } from '../client/index.ts';
import type { Uploads } from '../client/kept/uploads.ts';
import type { Jobs } from './jobs/jobs.ts';

/** What every route is given. */
export interface Services {
  readonly client: Client;
  readonly store: StorePlace;
  readonly jobs: Jobs;
  readonly uploads: Uploads;
  /** The folder that `serve` was given, as an absolute path. Assignments are folders below it. */
  readonly folder: string;
}
