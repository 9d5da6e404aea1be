import { GraderError } from '../../../engine/grader-error.ts';
import { quote } from '../../../engine/wording.ts';
import { isMarkedRun } from '../../../pipeline/mark/stored/records.ts';
import type { Table } from '../../../pipeline/stores.ts';
import { checkTexts } from '../../check-options.ts';
import { type Operation, withStore } from '../../operation.ts';
import { requireRun } from '../../runs.ts';
import { arranged, checkView, isFiltered } from './arrange.ts';
import type { ListedPair, PairsOptions, PairsPage } from './pair-types.ts';
import { allPairs, endingOf, type ListingKeeper, listedPair } from './run-listing.ts';

const PAGE_SIZE = 100;

/** Where a page starts. It is written as `200`, or with a neighbouring page's path as `200:after:a/b`. */
interface Place {
  readonly start: number;
  readonly side?: 'after' | 'before';
  readonly path?: string;
}

function placeOf(page = '0'): Place {
  const [, start, side, path] = /^(\d{1,9})(?::(after|before):([^\0]+))?$/.exec(page) ?? [];
  if (start === undefined) throw new GraderError('usage', `${quote(page)} names no page.`);
  return { start: Number(start), side: side as Place['side'], path };
}

export function readPage(
  operation: Operation,
  listings: ListingKeeper,
  run: string,
  options: PairsOptions,
): Promise<PairsPage> {
  checkTexts({ run });
  checkView(options);
  const place = placeOf(options.page);
  const isInStoredOrder = !isFiltered(options) && (options.sort ?? 'path') === 'path';

  return withStore(operation, { catchUp: false }, async (session) => {
    const { store } = session;
    if (await isMarkedRun(store.bucket, run)) {
      throw new GraderError('wrong-kind-of-run', `The run "${run}" is a marked class, which is listed by student.`);
    }
    const page = isInStoredOrder
      ? await storedPage(store.table, run, place, options.descending ?? false)
      : sliceOf(arranged(await allPairs(session, listings, run, await endingOf(store, run)), options), place);
    if (page.pairs.length === 0) await requireRun(store, run);
    return page;
  });
}

/** A place beyond the end gives the last page. */
function sliceOf(pairs: readonly ListedPair[], place: Place): PairsPage {
  const total = pairs.length;
  const lastStart = Math.max(0, Math.ceil(total / PAGE_SIZE) - 1) * PAGE_SIZE;
  const start = Math.min(place.start, lastStart);
  return {
    pairs: pairs.slice(start, start + PAGE_SIZE),
    start,
    total,
    previous: start > 0 ? String(Math.max(0, start - PAGE_SIZE)) : undefined,
    next: start + PAGE_SIZE < total ? String(start + PAGE_SIZE) : undefined,
  };
}

async function storedPage(table: Table, run: string, place: Place, descending: boolean): Promise<PairsPage> {
  const { side, path } = place;
  const goesBack = side === 'before';
  // The extra row tells whether there is another page.
  const rows = await table.page(run, { limit: PAGE_SIZE + 1, beyond: path, backwards: goesBack !== descending });
  const hasMore = rows.length > PAGE_SIZE;
  const isOffTheEnd = goesBack ? !hasMore : rows.length === 0;
  if (side && isOffTheEnd) return storedPage(table, run, { start: 0 }, descending);

  const pairs = rows.slice(0, PAGE_SIZE).map(listedPair);
  if (goesBack) pairs.reverse();
  const start = side ? place.start : 0;
  const end = start + pairs.length;
  const earlier = start > PAGE_SIZE ? `${start - PAGE_SIZE}:before:${pairs[0]?.path}` : '0';
  return {
    pairs,
    start,
    total: side || hasMore ? undefined : end,
    previous: side && earlier,
    next: hasMore ? `${end}:after:${pairs.at(-1)?.path}` : undefined,
  };
}
