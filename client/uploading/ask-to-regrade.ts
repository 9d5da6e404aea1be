import { requestRegrade } from '../../pipeline/grade/regrade.ts';
import { keyOfRow, zipRowId } from '../../pipeline/keys.ts';
import type { Row, RowsByPath } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';
import type { Session } from '../operation.ts';
import { waitForRows } from './wait-for-rows.ts';

export async function askToRegrade(store: Store, run: string, paths: Iterable<string>): Promise<void> {
  const keys = [...paths].map((path) => keyOfRow({ run, path }));
  if (keys.length > 0) await store.batch(() => requestRegrade(store.bucket, run, keys));
}

/** All the run's rows, once each of `paths` has a newer one than it had `before`. */
export function waitForRegrade(
  session: Session,
  run: string,
  paths: Iterable<string>,
  before: RowsByPath,
  timeout: number | undefined,
): Promise<Row[]> {
  function isFresh(path: string, row: Row | undefined): boolean {
    const isUnpacking = path === zipRowId(run).path && row?.status === 'waiting';
    return row?.revision !== before.get(path)?.revision && !isUnpacking;
  }
  return waitForRows(session, run, { paths, isFresh, timeout });
}
