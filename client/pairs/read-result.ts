import { GraderError } from '../../engine/grader-error.ts';
import type { Result } from '../../engine/index.ts';
import { type ResultFile, resultKey } from '../../pipeline/keys.ts';
import { listRuns } from '../../pipeline/list-runs.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Bucket } from '../../pipeline/stores.ts';
import type { Store } from '../../stores/store.ts';

/** One of a row's files. A `failed` or `waiting` row lists none, so what may lie under its keys is never shown. */
export async function readOutput(bucket: Bucket, row: Row, name: ResultFile): Promise<Uint8Array | undefined> {
  if (row.outputs[name] === undefined) return undefined;
  const stored = await bucket.get(resultKey(row, name));
  if (stored?.digest === row.outputs[name]) return stored.body;
  throw new GraderError(
    'bad-input',
    `The ${name} of ${row.path} is not the one that its row describes. It is probably being graded again: ` +
      'try once more, and if this lasts, run regrade.',
  );
}

export async function readResult(bucket: Bucket, row: Row): Promise<Result | undefined> {
  const body = await readOutput(bucket, row, 'result.json');
  return body && JSON.parse(new TextDecoder().decode(body));
}

export const noSuchRun = (store: Store, run: string): GraderError =>
  new GraderError('bad-input', `There is no run "${run}" in ${store.name}. The command "results" lists the runs.`);

/** Asks the bucket, as a run may have files and no rows yet. */
export async function requireRun(store: Store, run: string): Promise<void> {
  if (!(await listRuns(store.bucket)).includes(run)) throw noSuchRun(store, run);
}
