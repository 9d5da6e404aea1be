import { setTimeout as sleep } from 'node:timers/promises';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { byPath, type Row, type RowsByPath } from '../../pipeline/row.ts';
import { consumers, longestSilenceSeconds, visibilitySeconds } from '../../pipeline/settings.ts';
import type { Store } from '../../pipeline/stores.ts';
import { info } from '../../views/notice.ts';
import { finishBacklog, type Session } from '../operation.ts';

export interface Wait {
  readonly paths: Iterable<string>;
  isFresh(path: string, row: Row | undefined): boolean;
  /** Asked of a few paths whenever nothing new has come: whether someone else has changed this one's files since. */
  isOvertaken?(path: string): Promise<boolean>;
  readonly timeout?: number;
  /** A cause of a long wait that only the caller knows of. */
  readonly hint?: string;
}

const LEAST_PAUSE_MS = 500;
/** Longer than a first result takes after a quiet spell. */
export const USUAL_SILENCE_SECONDS = 30;
export const STACK_TIMEOUT_SECONDS: number = longestSilenceSeconds;
/** The embedded store has no queue to deliver anything again. Only another command could still bring a result. */
const EMBEDDED_TIMEOUT_SECONDS = 180;

export const timeoutFor = ({ backlog }: Store, given: number | undefined): number =>
  given ?? (backlog ? EMBEDDED_TIMEOUT_SECONDS : STACK_TIMEOUT_SECONDS);

/** A large run is asked less often, since each look reads all its rows. */
export const pauseAfter = (lookMs: number): number => Math.max(LEAST_PAUSE_MS, 2 * lookMs);

/** All of a run's rows, once those waited for are fresh. Only rows can say so: queue counts are approximate. */
export async function waitForRows(session: Session, run: string, wait: Wait): Promise<Row[]> {
  const { store, reporter } = session;
  const timeout = timeoutFor(store, wait.timeout);
  const pending = new Set(wait.paths);
  const total = pending.size;
  const hint = wait.hint === undefined ? '' : `\n${wait.hint}`;
  let lastNews: number | undefined;
  let hasExplained = false;

  for (;;) {
    await finishBacklog(session);
    const start = Date.now();
    const rows = await byPath(store.table.query(run));
    const queryMs = Date.now() - start;

    const hasNews = await crossOff(pending, rows, wait);
    if (!store.backlog) reporter.progress('Grading', total - pending.size, total);
    if (pending.size === 0) return [...rows.values()];
    if (hasNews || lastNews === undefined) lastNews = Date.now();
    const silentSeconds = (Date.now() - lastNews) / 1000;
    if (silentSeconds > timeout) throw gaveUp(store.name, timeout, pending, total, hint);
    if (silentSeconds > USUAL_SILENCE_SECONDS && !store.backlog && !hasExplained) {
      reporter.tell(info(whyItWaits(timeout, pending.size) + hint));
      hasExplained = true;
    }

    await sleep(pauseAfter(queryMs), undefined, { signal: reporter.signal });
  }
}

/** Takes out of `pending` what needs no more waiting, and says whether there was any. */
async function crossOff(pending: Set<string>, rows: RowsByPath, wait: Wait): Promise<boolean> {
  const before = pending.size;
  for (const path of pending) {
    if (wait.isFresh(path, rows.get(path))) pending.delete(path);
  }
  if (pending.size < before) return true;

  for (const path of pending) {
    if (!(await wait.isOvertaken?.(path))) break;
    pending.delete(path);
  }
  return pending.size < before;
}

const inMinutes = (seconds: number): string => plural(Math.round(seconds / 60), 'minute');

function whyItWaits(timeout: number, missing: number): string {
  const limit = timeout < 120 ? plural(timeout, 'second') : inMinutes(timeout);
  return (
    `Still waiting for ${plural(missing, 'submission')}. If a worker has failed, the queue delivers its work again ` +
    `after ${inMinutes(visibilitySeconds(consumers.grade))}, or after ${inMinutes(visibilitySeconds(consumers.bulk))} ` +
    'for a zip, a dictionary, an assignment or a regrade.\n' +
    `This waits up to ${limit} for a new result (--timeout). It is safe to stop: your files are stored, and grading goes on.`
  );
}

function gaveUp(
  storeName: string,
  timeout: number,
  pending: ReadonlySet<string>,
  total: number,
  hint: string,
): GraderError {
  const [example] = pending;
  return new GraderError(
    'timeout',
    `No new result came from ${storeName} for ${plural(timeout, 'second')}. ` +
      `Still missing: ${pending.size} of ${plural(total, 'submission')}, such as ${example}.\n` +
      "Your files are stored. Run the same command again to go on waiting. If nothing comes, check the stack's " +
      `dashboard and logs, and that the bucket and the table belong to one stack.${hint}`,
  );
}
