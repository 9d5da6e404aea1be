// Whether a run has ended, and what it still lacks. A reader's rights are enough to tell.
import { formatProblem } from '../../engine/problem.ts';
import { plural } from '../../engine/wording.ts';
import { manifestKey, summaryKey, zipKey } from '../../pipeline/keys.ts';
import { type FileVersions, listRunFiles } from '../../pipeline/list-files.ts';
import { readRun } from '../../pipeline/mark/stored/records.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';
import { MAX_MANIFEST_BYTES, MOST_PAIRS_SUMMED_UP, readManifest } from '../../pipeline/summary/manifest.ts';
import { progressOf, type RunProgress } from '../../pipeline/summary/run-progress.ts';
import { type RunSummary, summaryIn } from '../../pipeline/summary/run-summary.ts';
import { someNames } from '../../views/some-names.ts';
import { type InboxState, lookAtInbox, refusalOf, whatTheClassLacks } from '../inbox/look-at-inbox.ts';
import { mayMark } from '../uploading/stack-features.ts';
import { listed } from '../uploading/upload.ts';

export interface RunState<Rows = readonly Row[]> {
  readonly run: string;
  readonly rows: Rows;
  readonly progress: RunProgress;
  /** How many pairs the caller, or else the manifest, expects. */
  readonly expected?: number;
  /** Whether a count or a zip says where the run ends. */
  readonly hasKnownEnd: boolean;
  readonly hasZip: boolean;
  readonly isUploading: boolean;
  /** A faulty manifest, or refused cases: no wait will mend it. */
  readonly fault?: string;
  /** Only if it describes the run as it is now. */
  readonly summary?: RunSummary;
  /** Whether the pipeline owes the run a summary once its pairs are graded. */
  readonly awaitsSummary: boolean;
  /** Only for a class that the stack marks. Its inbox then says where the run ends. */
  readonly inbox?: InboxState;
}

/** `rows` are all the run's, just read or being read. `expect` takes the place of the manifest. */
export async function lookAtRun<Rows extends readonly Row[] | AsyncIterable<Row>>(
  store: Store,
  run: string,
  rows: Rows,
  expect?: number,
): Promise<RunState<Rows>> {
  const files = await listRunFiles(store.bucket, run);
  const zip = await listed(store, zipKey(run));
  const progress = await progressOf(run, files, zip, rows);
  const state = { run, rows, progress, hasZip: zip !== undefined };
  if (expect !== undefined) {
    return { ...state, expected: expect, hasKnownEnd: true, isUploading: false, awaitsSummary: false };
  }

  const inbox = await inboxInUse(store, run, files);
  if (inbox) {
    const stored = inbox.summary && summaryIn(await store.bucket.get(summaryKey(run)));
    const summary = stored && progress.pending.length === 0 ? { ...stored, class: inbox.summary } : undefined;
    const fault = refusalOf(inbox);
    return { ...state, inbox, summary, fault, hasKnownEnd: true, isUploading: false, awaitsSummary: false };
  }

  const file = files.has(manifestKey(run)) ? await store.bucket.get(manifestKey(run), MAX_MANIFEST_BYTES) : undefined;
  const read = file && readManifest(file.body);
  const manifest = read?.ok ? read.value : undefined;
  const hasKnownEnd = file !== undefined || zip !== undefined;
  const stored = hasKnownEnd ? summaryIn(await store.bucket.get(summaryKey(run))) : undefined;
  const summary = stored?.digest === progress.digest ? stored : undefined;
  return {
    ...state,
    expected: manifest?.pairs,
    hasKnownEnd,
    isUploading: manifest?.uploading === true,
    fault: read?.ok === false ? read.errors.map(formatProblem).join('\n') : undefined,
    summary,
    awaitsSummary: hasKnownEnd && !summary && (manifest?.pairs ?? 0) <= MOST_PAIRS_SUMMED_UP,
  };
}

/** The stack refuses the inbox of a run of pairs, and that of a run that a machine marked. */
async function inboxInUse(store: Store, run: string, files: FileVersions): Promise<InboxState | undefined> {
  const inbox = mayMark(store) ? await lookAtInbox(store, run) : undefined;
  if (!inbox || inbox.reading?.hasCases) return inbox;
  const marked = await readRun(store.bucket, run);
  const isOfTheStack = marked ? marked.record.fromInbox : files.size === 0;
  return isOfTheStack ? inbox : undefined;
}

/** The work that is under way or still to come, a sentence for each kind. */
export function whatIsUnfinished({ progress, expected = 0, isUploading, inbox }: RunState<unknown>): string[] {
  const { pending, submissions, zipRow } = progress;
  const lines = inbox ? whatTheClassLacks(inbox) : [];
  if (isUploading) lines.push('An upload by grade has not finished. If it was stopped, run it again.');
  if (zipRow?.status === 'waiting') lines.push('The zip is being unpacked.');
  if (submissions < expected) {
    lines.push(`Not uploaded yet: ${expected - submissions} of the ${plural(expected, 'pair')} that are expected.`);
  }
  if (pending.length > 0)
    lines.push(`Not graded yet on the files now stored (${pending.length}): ${someNames(pending)}.`);
  return lines;
}

/** All that keeps the run from its end. */
export function whatIsMissing(state: RunState): string[] {
  const { progress, expected = 0, hasKnownEnd, awaitsSummary } = state;
  const lines = whatIsUnfinished(state);
  const needsEveryPair = !hasKnownEnd || progress.settled < expected;
  if (needsEveryPair && progress.waiting.length > 0) {
    const halves = progress.waiting.map(({ path, message }) => `${path} (${message.replace(/\.$/, '')})`);
    lines.push(`Lacking a file (${halves.length}): ${someNames(halves)}.`);
  }
  if (lines.length > 0) return lines;
  if (!hasKnownEnd && state.rows.length === 0) return ["The run has no files yet. Check the run's name."];
  if (awaitsSummary) return ['Its summary is not written yet. If an earlier release graded the run, run regrade.'];
  return [];
}
