// summaries/<run>.json: how a run that has ended came out.
import * as z from 'zod/mini';
import type { ClassSummary } from '../inbox/class-summary.ts';
import { validateJson } from '../stored-json.ts';
import type { Stored } from '../stores.ts';
import type { RunProgress } from './run-progress.ts';

const countsByName = z.record(z.string(), z.number());

const runSummarySchema = z.object({
  formatVersion: z.literal(1),
  run: z.string(),
  /** How many submissions are graded, rejected or failed. */
  pairs: z.number(),
  /** The run's rows by status. Those about a misplaced file or a refused zip count too. */
  counts: z.object({ graded: z.number(), waiting: z.number(), rejected: z.number(), failed: z.number() }),
  /** How the programs' outputs compared. */
  outcomes: countsByName,
  /** Why words were invalid. */
  reasons: countsByName,
  /** Of the graded rows; null when there are none. */
  scores: z.nullable(z.object({ mean: z.number(), median: z.number(), min: z.number(), max: z.number() })),
  /** Equal for two summaries of the same files and results. */
  digest: z.string(),
  finishedAt: z.string(),
});

export type RunSummary = Readonly<z.infer<typeof runSummarySchema>> & {
  /** Only for a class that is marked from its inbox. */
  readonly class?: ClassSummary;
};

export function runSummaryOf(run: string, { settled, digest, summary }: RunProgress): RunSummary {
  return {
    formatVersion: 1,
    run,
    pairs: settled,
    counts: summary.counts,
    outcomes: Object.fromEntries(summary.outcomes.map(({ outcome, count }) => [outcome, count])),
    reasons: Object.fromEntries(summary.reasons.map(({ reason, count }) => [reason, count])),
    scores: summary.scores ?? null,
    digest,
    finishedAt: new Date().toISOString(),
  };
}

/** A damaged summary counts as none. The next look at the run writes it again. */
export function summaryIn(stored: Stored | undefined): RunSummary | undefined {
  const summary = validateJson(runSummarySchema, stored?.body);
  return summary.ok ? summary.value : undefined;
}
