import { keptFolderOf } from '../kept/kept-folder.ts';
import type { Perform } from '../operation.ts';

export interface StorePlace {
  /** As messages name it. */
  readonly name: string;
  readonly isEmbedded: boolean;
  /** Where this machine keeps the console's uploads for the store. `delete` removes a run's. */
  readonly keptFolder: string;
}

/** The client's methods for listing runs, and for looking at work before it is stored. */
export interface IntakeMethods {
  /** Where the store is. It asks the store nothing. */
  storePlace(): Promise<StorePlace>;
}

export function intakeMethods(perform: Perform): IntakeMethods {
  return {
    storePlace: () =>
      perform({}, async ({ connection }) => ({
        name: connection.name,
        isEmbedded: connection.folder !== undefined,
        keptFolder: keptFolderOf(connection),
      })),
  };
}
