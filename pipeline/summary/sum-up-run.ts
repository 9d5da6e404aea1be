import { removeIfPresent } from '../grade/publish.ts';
import type { ClassJobs } from '../inbox/class-jobs.ts';
import { manifestKey, summaryKey, unsummarisedKey, zipKey } from '../keys.ts';
import { listRunFiles } from '../list-files.ts';
import type { Row } from '../row.ts';
import { toJsonBytes } from '../stored-json.ts';
import type { Bucket, Head, Stores } from '../stores.ts';
import { type Checkpoint, readCheckpoint } from '../upload/checkpoint.ts';
import { MAX_MANIFEST_BYTES, MOST_PAIRS_SUMMED_UP, readManifest } from './manifest.ts';
import { progressOf } from './run-progress.ts';
import { type RunSummary, runSummaryOf, summaryIn } from './run-summary.ts';

/** Makes summaries/<run>.json describe the run if it has ended, and removes it if it has not. */
export async function sumUpRun(stores: Stores & { readonly classes?: ClassJobs }, run: string): Promise<void> {
  // First, so that whatever changes from here on leaves a new note.
  await removeIfPresent(stores.bucket, unsummarisedKey(run));
  if (await stores.classes?.settle(run)) return;
  // As in grading, whoever writes looks again.
  let wrote: boolean;
  do wrote = await keepSummary(stores.bucket, run, await summaryIfEnded(stores, run));
  while (wrote && !stores.isExclusive);
}

/** Says whether it changed anything. */
export async function keepSummary(bucket: Bucket, run: string, summary: RunSummary | undefined): Promise<boolean> {
  const key = summaryKey(run);
  if (!summary) return removeIfPresent(bucket, key);
  const seen = await bucket.get(key);
  if (summaryIn(seen)?.digest === summary.digest) return false;
  // Of two workers that find the same end, one writes, so that it is announced once.
  await bucket.replace(key, toJsonBytes(summary), seen);
  return true;
}

async function summaryIfEnded({ bucket, table }: Stores, run: string): Promise<RunSummary | undefined> {
  const manifestFile = await bucket.get(manifestKey(run), MAX_MANIFEST_BYTES);
  const zip = await bucket.head(zipKey(run));
  if (!manifestFile && !zip) return undefined;

  let expected = 0;
  if (manifestFile) {
    const manifest = readManifest(manifestFile.body);
    if (!manifest.ok || manifest.value.uploading || manifest.value.pairs > MOST_PAIRS_SUMMED_UP) return undefined;
    expected = manifest.value.pairs;
  }
  // Before the listing, which must hold all that was unpacked.
  const checkpoint = zip && (await readCheckpoint(bucket, run, zip));

  const progress = await progressOf(run, await listRunFiles(bucket, run), zip, table.query(run));
  if (progress.pending.length > 0 || progress.settled < expected) return undefined;
  if (!zipHasEnded(zip, checkpoint, progress.zipRow)) return undefined;

  // An upload that began during the listing may be half in it. Its own event asks for the next look.
  if ((await bucket.head(manifestKey(run)))?.upload !== manifestFile?.upload) return undefined;
  if ((await bucket.head(zipKey(run)))?.upload !== zip?.upload) return undefined;
  return runSummaryOf(run, progress);
}

/** Whether the zip's row, or its lack of one, is the last word on the zip now in the bucket. */
function zipHasEnded(zip: Head | undefined, checkpoint: Checkpoint | undefined, row: Row | undefined): boolean {
  if (!zip || !checkpoint) return row === undefined;
  if (checkpoint.finished && checkpoint.problem === undefined) return row === undefined;
  const isOfThisZip = row !== undefined && Object.values(row.inputs).includes(zip.version);
  return isOfThisZip && row.status === (checkpoint.finished ? 'rejected' : 'failed');
}
