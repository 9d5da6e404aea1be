// A zip that is refused here never reaches the pipeline. A note of why takes its place, so that `results` shows it.
import { refusalKey, strayRowId } from '../../pipeline/keys.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';

export async function noteRefusal(store: Store, run: string, why: string): Promise<void> {
  await store.batch(() => store.bucket.put(refusalKey(run), Buffer.from(why)));
}

/** An uploader may not delete, so the note then stays until someone else grades the run. */
export async function clearRefusal(store: Store, run: string, stored: ReadonlyMap<string, string>): Promise<void> {
  if (stored.has(refusalKey(run))) await store.batch(() => store.bucket.delete(refusalKey(run))).catch(() => {});
}

export const isRefusal = ({ run, path }: Row): boolean => path === strayRowId(refusalKey(run)).path;
