import { cacheDictionaries } from '../../pipeline/grade/dictionaries.ts';
import { type Job, jobsFor } from '../../pipeline/job.ts';
import { unsummarisedKey } from '../../pipeline/keys.ts';
import { failJob, followUp, runJob, type Worker } from '../../pipeline/run-job.ts';
import type { Backlog, Store, Stores, Watcher } from '../../pipeline/stores.ts';
import { type Database, StorageError } from './database.ts';
import { deleteAndShrink } from './deleting/delete-and-shrink.ts';
import { openDatabase } from './open-database.ts';
import { END_OF_PREFIX } from './paging.ts';
import { keepReserve } from './reserve.ts';
import { sqliteBucket } from './sqlite-bucket.ts';
import { sqliteTable } from './sqlite-table.ts';

/** Without `create`, a store that does not exist reads as empty, and nothing is left on disk. */
export async function openEmbeddedStore(
  folder: string,
  create = true,
  { signal }: Watcher = {},
): Promise<Store & { backlog: Backlog }> {
  const db = await openDatabase(folder, create);
  if (create) keepReserve(db.file);
  const stores = { bucket: sqliteBucket(db), table: sqliteTable(db) };
  return {
    ...stores,
    name: folder,
    concurrency: 1,
    batch: db.transaction,
    deleteRun: (run) => deleteAndShrink(db, stores.table, run, signal),
    backlog: backlogOf(db, stores),
    close: db.close,
  };
}

const KEYS_A_BATCH = 2000;
const KEYS_A_STEP = 100;
const BATCH_MS = 1000;

/** A batch takes its keys off the list and writes their results in one transaction, so a kill loses neither. */
function backlogOf(db: Database, stores: Stores): Backlog {
  const count = db.prepare<[number]>(`SELECT count(*) FROM work WHERE key >= ?1 AND key < ?1 || ${END_OF_PREFIX}`);
  const first = db.prepare<[string]>('SELECT key FROM work ORDER BY key LIMIT ?');
  const add = db.prepare('INSERT OR IGNORE INTO work VALUES (?)');
  const takeUpTo = db.prepare('DELETE FROM work WHERE key <= ?');
  const worker: Worker = {
    ...stores,
    // Each job runs within a transaction.
    isExclusive: true,
    dictionaries: cacheDictionaries(stores.bucket),
    queue: {
      async send(keys) {
        for (const key of keys) add.run(key);
      },
    },
    // Work is taken in key order, and this key comes after those of all submissions.
    askForSummary: async (run) => void add.run(unsummarisedKey(run)),
  };

  async function attempt(job: Job): Promise<void> {
    try {
      await runJob(worker, job);
    } catch (error) {
      if (error instanceof StorageError) throw error;
      // With no network to blame, a second try would end the same way.
      await failJob(worker, job, `Grading failed through a fault of ours: ${error}`);
    }
  }

  async function batch(): Promise<number> {
    const deadline = Date.now() + BATCH_MS;
    let done = 0;
    while (done < KEYS_A_BATCH && Date.now() < deadline) {
      const keys = first.all(KEYS_A_STEP).flat();
      if (keys.length === 0) break;
      done += takeUpTo.run(keys.at(-1) ?? '');
      const jobs = jobsFor(keys);
      for (const job of jobs) await attempt(job);
      await followUp(worker, jobs, attempt);
    }
    return done;
  }

  return {
    size: (prefix = '') => count.get(prefix)?.[0] ?? 0,
    // A command that only reads takes no lock while there is nothing to do.
    work: async () => (first.all(1).length > 0 ? db.transaction(batch) : 0),
  };
}
