import { setTimeout as sleep } from 'node:timers/promises';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { byPath, type Row, type RowsByPath } from '../../pipeline/row.ts';
import { finishBacklog, type Session } from '../operation.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../options.ts';

export interface Wait {
  readonly paths: Iterable<string>;
  isFresh(path: string, row: Row | undefined): boolean | Promise<boolean>;
  /** Asked of a few paths whenever nothing new has come: whether someone else has changed this one's files since. */
  isOvertaken?(path: string): Promise<boolean>;
  readonly timeout?: number;
}

const LEAST_PAUSE_MS = 500;

/** All of a run's rows, once those waited for are fresh. Only rows can say so: queue counts are approximate. */
export async function waitForRows(session: Session, run: string, wait: Wait): Promise<Row[]> {
  const { store, reporter } = session;
  const { timeout = DEFAULT_TIMEOUT_SECONDS } = wait;
  const pending = new Set(wait.paths);
  const total = pending.size;
  let lastNews: number | undefined;

  for (;;) {
    await finishBacklog(session);
    const start = Date.now();
    const rows = await byPath(store.table.query(run));
    const queryMs = Date.now() - start;

    const hasNews = await crossOff(pending, rows, wait);
    if (!store.backlog) reporter.progress('Grading', total - pending.size, total);
    if (pending.size === 0) return [...rows.values()];
    if (hasNews || lastNews === undefined) lastNews = Date.now();
    if (Date.now() - lastNews > timeout * 1000) throw gaveUp(store.name, timeout, pending, total);

    // A large run is asked less often, since each look reads all its rows.
    await sleep(Math.max(LEAST_PAUSE_MS, 2 * queryMs), undefined, { signal: reporter.signal });
  }
}

/** Takes out of `pending` what needs no more waiting, and says whether there was any. */
async function crossOff(pending: Set<string>, rows: RowsByPath, wait: Wait): Promise<boolean> {
  const before = pending.size;
  for (const path of pending) {
    if (await wait.isFresh(path, rows.get(path))) pending.delete(path);
  }
  if (pending.size < before) return true;

  for (const path of pending) {
    if (!(await wait.isOvertaken?.(path))) break;
    pending.delete(path);
  }
  return pending.size < before;
}

function gaveUp(storeName: string, timeout: number, pending: ReadonlySet<string>, total: number): GraderError {
  const [example] = pending;
  return new GraderError(
    'timeout',
    `No new result came from ${storeName} for ${plural(timeout, 'second')}. ` +
      `Still missing: ${pending.size} of ${plural(total, 'submission')}, such as ${example}.\n` +
      "Your files are stored. Run the same command again to go on waiting. If nothing comes, check the stack's " +
      'dashboard and logs, and that the bucket and the table belong to one stack.',
  );
}
