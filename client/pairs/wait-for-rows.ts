import { setTimeout as sleep } from 'node:timers/promises';
import { Option } from 'commander';
import { wholeNumber } from '../../cli/options.ts';
import { showProgress } from '../../cli/progress.ts';
import { finishBacklog } from '../../cli/store-options.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Store } from '../../stores/store.ts';

const TIMEOUT_SECONDS = 180;

export const timeoutOption = (): Option =>
  new Option('--timeout <seconds>', 'stop waiting after this long with no new result')
    .argParser(wholeNumber(1))
    .default(TIMEOUT_SECONDS);

export interface Wait {
  readonly paths: Iterable<string>;
  isFresh(path: string, row: Row | undefined): boolean | Promise<boolean>;
  /** Asked of a few paths whenever nothing new has come: whether to stop waiting for this one. */
  isMoot?(path: string): Promise<boolean>;
  readonly timeout?: number;
}

export async function readRows(rows: AsyncIterable<Row>): Promise<Map<string, Row>> {
  const byPath = new Map<string, Row>();
  for await (const row of rows) byPath.set(row.path, row);
  return byPath;
}

/** All of a run's rows, once those waited for are fresh. Only rows can say so: queue counts are approximate. */
export async function waitForRows(store: Store, run: string, wait: Wait): Promise<Row[]> {
  const { timeout = TIMEOUT_SECONDS } = wait;
  const pending = new Set(wait.paths);
  const total = pending.size;
  await finishBacklog(store);
  const progress = showProgress('Grading', store.backlog ? 0 : total);

  for (let lastNews = Date.now(); ; ) {
    const [before, start] = [pending.size, Date.now()];
    const rows = await readRows(store.table.query(run));
    const queryMs = Date.now() - start;
    for (const path of pending) if (await wait.isFresh(path, rows.get(path))) pending.delete(path);
    if (pending.size === before) {
      for (const path of pending) {
        if (!(await wait.isMoot?.(path))) break;
        pending.delete(path);
      }
    }
    progress.advance(before - pending.size);
    if (pending.size < before) lastNews = Date.now();

    if (pending.size === 0 || Date.now() - lastNews > timeout * 1000) {
      progress.end();
      if (pending.size === 0) return [...rows.values()];
      throw new GraderError(
        'bad-input',
        `No new result came from ${store.name} for ${plural(timeout, 'second')}. ` +
          `Still missing: ${pending.size} of ${plural(total, 'submission')}, such as ${[...pending][0]}.\n` +
          "Your files are stored. Run the same command again to go on waiting. If nothing comes, check the stack's " +
          'dashboard and logs, and that the bucket and the table belong to one stack.',
      );
    }
    // A large run is asked less often, since each look reads all its rows.
    await sleep(Math.max(500, 2 * queryMs));
    await finishBacklog(store);
  }
}
