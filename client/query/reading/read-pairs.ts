// One run's part of the tables `submissions` and `words`.
import { setTimeout as sleep } from 'node:timers/promises';
import { pMapIterable } from 'p-map';
import { readResult, type StoredResult } from '../../../pipeline/grade/stored-result.ts';
import type { Row } from '../../../pipeline/row.ts';
import { letOthersRun } from '../../operation.ts';
import { submissions, words } from '../tables/pair-tables.ts';
import { isFaultOfAFile, type Reading } from './reading.ts';

const ROWS_A_PAGE = 1000;
/** Most runs fit, so that their progress has its true total from the start. */
const ROWS_A_PAGE_WITH_WORDS = 10_000;
const PAIRS_A_TURN = 100;

export async function readPairs(reading: Reading, run: string): Promise<void> {
  const { store, reporter, destination } = reading;
  if (destination.wants(words)) return readWithWords(reading, run);
  for await (const rows of pagesOf(store.table.query(run), ROWS_A_PAGE)) {
    await destination.add(submissions, rows);
    await letOthersRun(reporter);
  }
}

async function* pagesOf(rows: AsyncIterable<Row>, size: number): AsyncGenerator<Row[]> {
  const page: Row[] = [];
  for await (const row of rows) {
    page.push(row);
    if (page.length === size) yield page.splice(0);
  }
  yield page;
}

async function readWithWords(reading: Reading, run: string): Promise<void> {
  const { store, reporter, destination } = reading;
  const readPair = pairReader(reading);
  let done = 0;
  for await (const rows of pagesOf(store.table.query(run), ROWS_A_PAGE_WITH_WORDS)) {
    const total = done + rows.length;
    for await (const pair of pMapIterable(rows, readPair, { concurrency: store.concurrency })) {
      if (pair) {
        const { row } = pair;
        await destination.add(submissions, [row]);
        await destination.add(
          words,
          pair.words.map((word) => ({ row, word })),
        );
      }
      done++;
      reporter.progress('Reading results', done, total);
      if (done % PAIRS_A_TURN === 0) await letOthersRun(reporter);
    }
  }
  reading.copy.forgetUnread('results', run);
}

interface Pair {
  readonly row: Row;
  readonly words: StoredResult['words'];
}

/** A worker writes a pair's files before its row, so a row that has just been overtaken is soon followed by another. */
const PAUSES_MS = [0, 250, 750];

/** The reader gives undefined for a pair that has been removed since it was listed. */
function pairReader({ store, copy, leaveOut }: Reading): (listed: Row) => Promise<Pair | undefined> {
  let pauses = PAUSES_MS;

  async function read(row: Row | undefined, tries: number): Promise<Pair | undefined> {
    if (!row) return undefined;
    if (row.status !== 'graded') return { row, words: [] };
    try {
      const result = await readResult(copy.bucketAt(row.outputs['result.json'] ?? ''), row);
      return { row, words: result?.words ?? [] };
    } catch (error) {
      if (!isFaultOfAFile(error)) throw error;
      if (error.code === 'conflict' && tries < pauses.length) {
        await sleep(pauses[tries]);
        return read(await store.table.get(row), tries + 1);
      }
      // Waiting has been in vain once. A run that has lost all its results must not take a second for each.
      pauses = [];
      leaveOut(`The table words lacks ${row.path} of the run ${row.run}. ${error.message}`);
      return { row, words: [] };
    }
  }
  return (listed) => read(listed, 0);
}
