// Whether a run has ended, and what it still lacks. A reader's rights are enough to tell.
import { formatProblem } from '../../engine/problem.ts';
import { plural } from '../../engine/wording.ts';
import { manifestKey, summaryKey, zipKey } from '../../pipeline/keys.ts';
import { listRunFiles } from '../../pipeline/list-files.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';
import { MAX_MANIFEST_BYTES, MOST_PAIRS_SUMMED_UP, readManifest } from '../../pipeline/summary/manifest.ts';
import { progressOf, type RunProgress } from '../../pipeline/summary/run-progress.ts';
import { type RunSummary, summaryIn } from '../../pipeline/summary/run-summary.ts';
import { listed } from '../uploading/upload.ts';

export interface RunState {
  readonly run: string;
  readonly rows: readonly Row[];
  readonly progress: RunProgress;
  /** How many pairs the caller, or else the manifest, expects. */
  readonly expected?: number;
  /** Whether a count or a zip says where the run ends. */
  readonly hasKnownEnd: boolean;
  readonly hasZip: boolean;
  readonly isUploading: boolean;
  readonly manifestFault?: string;
  /** Only if it describes the run as it is now. */
  readonly summary?: RunSummary;
  /** Whether the pipeline owes the run a summary once its pairs are graded. */
  readonly awaitsSummary: boolean;
}

/** `rows` are all the run's, just read. `expect` takes the place of the manifest. */
export async function lookAtRun(store: Store, run: string, rows: readonly Row[], expect?: number): Promise<RunState> {
  const files = await listRunFiles(store.bucket, run);
  const zip = await listed(store, zipKey(run));
  const progress = await progressOf(run, files, zip, rows);
  const state = { run, rows, progress, hasZip: zip !== undefined };
  if (expect !== undefined) {
    return { ...state, expected: expect, hasKnownEnd: true, isUploading: false, awaitsSummary: false };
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
    manifestFault: read?.ok === false ? read.errors.map(formatProblem).join('\n') : undefined,
    summary,
    awaitsSummary: hasKnownEnd && !summary && (manifest?.pairs ?? 0) <= MOST_PAIRS_SUMMED_UP,
  };
}

const MOST_NAMED = 10;

function named(names: readonly string[]): string {
  const rest = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + rest;
}

/** The work that is under way or still to come, a sentence for each kind. */
export function whatIsUnfinished({ progress, expected = 0, isUploading }: RunState): string[] {
  const { pending, submissions, zipRow } = progress;
  const lines: string[] = [];
  if (isUploading) lines.push('An upload by grade has not finished. If it was stopped, run it again.');
  if (zipRow?.status === 'waiting') lines.push('The zip is being unpacked.');
  if (submissions < expected) {
    lines.push(`Not uploaded yet: ${expected - submissions} of the ${plural(expected, 'pair')} that are expected.`);
  }
  if (pending.length > 0) lines.push(`Not graded yet on the files now stored (${pending.length}): ${named(pending)}.`);
  return lines;
}

/** All that keeps the run from its end. */
export function whatIsMissing(state: RunState): string[] {
  const { progress, expected = 0, hasKnownEnd, awaitsSummary } = state;
  const lines = whatIsUnfinished(state);
  const needsEveryPair = !hasKnownEnd || progress.settled < expected;
  if (needsEveryPair && progress.waiting.length > 0) {
    const halves = progress.waiting.map(({ path, message }) => `${path} (${message.replace(/\.$/, '')})`);
    lines.push(`Lacking a file (${halves.length}): ${named(halves)}.`);
  }
  if (lines.length > 0) return lines;
  if (!hasKnownEnd && state.rows.length === 0) return ["The run has no files yet. Check the run's name."];
  if (awaitsSummary) return ['Its summary is not written yet. If an earlier release graded the run, run regrade.'];
  return [];
}
