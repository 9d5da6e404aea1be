import type { Perform } from '../operation.ts';
import type { Reporting } from '../reporter.ts';
import type { PairFigures, PairInDetail, PairsOptions, PairsPage } from './browsing/pair-types.ts';
import { readFigures } from './browsing/read-figures.ts';
import { readPage } from './browsing/read-page.ts';
import { listingKeeper } from './browsing/run-listing.ts';
import { readPair } from './show.ts';

export type * from './browsing/pair-types.ts';

/** The client's methods for looking through a large run of pairs. None of them waits for grading. */
export interface PageMethods {
  /** Up to 100 pairs. In path order and with no filter, it reads only those. */
  pairs(run: string, options?: PairsOptions): Promise<PairsPage>;
  /** The counts and scores of a run as it stands, whether or not it has ended. */
  pairFigures(run: string, options?: Reporting): Promise<PairFigures>;
  pairInDetail(run: string, path: string, options?: Reporting): Promise<PairInDetail>;
}

export function pageMethods(perform: Perform): PageMethods {
  const listings = listingKeeper();
  return {
    pairs: (run, options = {}) => perform(options, (operation) => readPage(operation, listings, run, options)),
    pairFigures: (run, options = {}) => perform(options, (operation) => readFigures(operation, listings, run)),
    pairInDetail: (run, path, options = {}) => perform(options, (operation) => readPair(operation, run, path)),
  };
}
