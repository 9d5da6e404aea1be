// A filter, another order and the figures all need every row. A large run that has ended is read for them only once.
import { LRUCache } from 'lru-cache';
import { manifestKey, summaryKey, unsummarisedKey } from '../../../pipeline/keys.ts';
import type { Row } from '../../../pipeline/row.ts';
import type { Store } from '../../../pipeline/stores.ts';
import { info } from '../../../views/notice.ts';
import { letOthersRun, type Session } from '../../operation.ts';
import { filesWaiting } from '../../run-list/run-standing.ts';
import { listed } from '../../uploading/upload.ts';
import type { ListedPair } from './pair-types.ts';

interface Listing {
  /** In path order. */
  readonly pairs: readonly ListedPair[];
  readonly ending: string;
  readonly readAt: Date;
}

export type ListingKeeper = LRUCache<string, Listing>;

/** A smaller run takes one request to read again. */
const FEWEST_KEPT = 1000;
const MOST_KEPT = 300_000;
const KEPT_MS = 10 * 60 * 1000;
const ROWS_A_TURN = 1000;

export const listingKeeper = (): ListingKeeper =>
  new LRUCache({ maxSize: MOST_KEPT, sizeCalculation: ({ pairs }) => pairs.length, ttl: KEPT_MS, ttlAutopurge: true });

export function listedPair({ path, status, score, valid, invalid, output, message, reasons }: Row): ListedPair {
  return { path, status, score, valid, invalid, output, message, reasons };
}

/** Every row of a run. Other requests get their turn meanwhile. */
export async function* eachRow({ store, reporter }: Session, run: string): AsyncGenerator<Row> {
  let count = 0;
  for await (const row of store.table.query(run)) {
    yield row;
    if (++count % ROWS_A_TURN === 0) await letOthersRun(reporter);
  }
}

/** Names the state in which a run has ended: any change to the run leads to another. Undefined while it may be changing. */
export async function endingOf(store: Store, run: string): Promise<string | undefined> {
  if (filesWaiting(store, run) > 0 || store.backlog?.size(unsummarisedKey(run))) return undefined;
  const keys = [unsummarisedKey(run), summaryKey(run), manifestKey(run)];
  // Listed, since a reader may not open the note of a change.
  const [change, summary, manifest] = await Promise.all(keys.map((key) => listed(store, key)));
  return summary && !change ? `${summary.version} ${manifest?.version}` : undefined;
}

/** All of a run's pairs. `ending` is what `endingOf` has just said. */
export async function allPairs(
  session: Session,
  listings: ListingKeeper,
  run: string,
  ending: string | undefined,
): Promise<readonly ListedPair[]> {
  const kept = listings.get(run);
  if (kept && kept.ending === ending) {
    // A stack's summary follows its rows by some seconds. The embedded store's does not.
    if (!session.store.backlog) session.reporter.tell(info(`As read from the stack at ${timeOf(kept.readAt)}.`));
    return kept.pairs;
  }
  listings.delete(run);
  const readAt = new Date();
  const pairs: ListedPair[] = [];
  for await (const row of eachRow(session, run)) pairs.push(listedPair(row));
  if (ending !== undefined && pairs.length > FEWEST_KEPT) listings.set(run, { pairs, ending, readAt });
  return pairs;
}

const timeOf = (date: Date): string => date.toLocaleTimeString('en-GB');
