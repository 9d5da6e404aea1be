import { manifestKey, summaryKey, unsummarisedKey, zipRowId } from '../../pipeline/keys.ts';
import type { Store } from '../../pipeline/stores.ts';
import { MAX_MANIFEST_BYTES, type Manifest, readManifest } from '../../pipeline/summary/manifest.ts';
import { summaryIn } from '../../pipeline/summary/run-summary.ts';
import { lacks } from '../uploading/stack-features.ts';
import { listed } from '../uploading/upload.ts';
import { filesWaiting, type RunStanding } from './run-standing.ts';

/** A run that has ended has a summary. Of any other, no more rows than this are read. */
const MOST_ROWS_COUNTED = 2000;

export async function standingOfPairs(store: Store, run: string): Promise<RunStanding> {
  const hasSummaries = !lacks(store, 'summaries');
  const manifest = hasSummaries ? await manifestOf(store, run) : undefined;
  const waiting = filesWaiting(store, run);
  // Until the run is summed up again, its summary is of the files that it had before.
  const hasChanged = waiting > 0 || (!store.backlog && (await listed(store, unsummarisedKey(run))) !== undefined);
  const isUploading = manifest?.uploading === true;
  const mayHaveEnded = hasSummaries && !hasChanged && !isUploading;
  const summary = mayHaveEnded ? summaryIn(await store.bucket.get(summaryKey(run))) : undefined;
  if (summary && summary.pairs >= (manifest?.pairs ?? 0)) {
    const { rejected, failed, waiting: halves } = summary.counts;
    const { pairs } = summary;
    return { kind: 'pairs', state: 'finished', total: pairs, done: pairs, problems: rejected + failed + halves };
  }

  const { rows, settled, problems, isUnpacking } = await countRows(store, run);
  const isCut = rows === MOST_ROWS_COUNTED;
  const total = Math.max(rows, manifest?.pairs ?? 0);
  const size = {
    kind: 'pairs',
    total,
    mayBeMore: isCut && !manifest,
    done: isCut ? undefined : settled,
    problems,
  } as const;
  if (isUploading || waiting > 0) return { ...size, state: 'unfinished', filesWaiting: waiting };
  const lacksPairs = manifest !== undefined && (isCut || settled < manifest.pairs);
  if (store.backlog) return { ...size, state: 'finished' };
  return { ...size, state: hasChanged || lacksPairs || isUnpacking || rows === 0 ? 'working' : 'finished' };
}

async function manifestOf({ bucket }: Store, run: string): Promise<Manifest | undefined> {
  const file = await bucket.get(manifestKey(run), MAX_MANIFEST_BYTES);
  const read = file && readManifest(file.body);
  return read?.ok ? read.value : undefined;
}

interface RowCounts {
  rows: number;
  settled: number;
  problems: number;
  isUnpacking: boolean;
}

async function countRows({ table }: Store, run: string): Promise<RowCounts> {
  const counts: RowCounts = { rows: 0, settled: 0, problems: 0, isUnpacking: false };
  for await (const { path, status } of table.query(run)) {
    if (path === zipRowId(run).path && status === 'waiting') {
      counts.isUnpacking = true;
      continue;
    }
    counts.rows++;
    if (status !== 'waiting') counts.settled++;
    if (status !== 'graded') counts.problems++;
    if (counts.rows === MOST_ROWS_COUNTED) break;
  }
  return counts;
}
