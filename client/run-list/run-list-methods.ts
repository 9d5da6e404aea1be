import { keptFolderOf } from '../kept/kept-folder.ts';
import { type Operation, type Perform, withStore } from '../operation.ts';
import type { Reporting } from '../reporter.ts';
import { mayMark } from '../uploading/stack-features.ts';
import type { ListedRun, RunStanding } from './standing.ts';

export type { ListedRun, RunStanding };

export interface StorePlace {
  /** As messages name it. */
  readonly name: string;
  readonly isEmbedded: boolean;
  /** Whether it is a stack that marks students' programs. */
  readonly marksRemotely: boolean;
  /** Where this machine keeps the console's uploads for the store. `delete` removes a run's. */
  readonly keptFolder: string;
}

/** The client's methods for listing runs. Each takes little time, however large the runs are. */
export interface RunListMethods {
  /** Where the store is. It asks the store nothing. */
  storePlace(): Promise<StorePlace>;
  /** Every run's name and kind, in order of name. */
  runs(options?: Reporting): Promise<ListedRun[]>;
  /** How large a run is, and how far its marking or grading has got. */
  standing(run: string, options?: Reporting): Promise<RunStanding>;
}

export function runListMethods(perform: Perform): RunListMethods {
  const load = () => import('./standing.ts');
  return {
    storePlace: () => perform({}, placeOf),
    runs: (options = {}) => perform(options, async (operation) => (await load()).runsWithKinds(operation)),
    standing: (run, options = {}) => perform(options, async (operation) => (await load()).standingOf(operation, run)),
  };
}

async function placeOf(operation: Operation): Promise<StorePlace> {
  const { connection } = operation;
  const isEmbedded = connection.folder !== undefined;
  const marksRemotely = !isEmbedded && (await withStore(operation, {}, async ({ store }) => mayMark(store)));
  return { name: connection.name, isEmbedded, marksRemotely, keptFolder: keptFolderOf(connection) };
}
