// An inbox's cases.zip and overrides.csv.

import { defaultLimits, type Limits } from '../../../assignment/limits.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import type { OverrideLine } from '../../../marking/marks/overrides/read-overrides.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import { type RunnerSetup, setupOf } from '../../../marking/runner.ts';
import type { ReadableFile } from '../../exam/files/readable-file.ts';
import { readOverridesFile } from '../../exam/read-overrides-file.ts';
import { readZippedExam } from '../../exam/read-zipped-exam.ts';
import { runRecordOf } from '../../mark/stored/exams.ts';
import type { Bucket, Head, Listed } from '../../stores.ts';
import { zipIn } from '../../upload/archive/source.ts';
import { type Problems, unlessBadInput } from './problems.ts';
import { asListed } from './sort-files.ts';

/** Why the stack's runner cannot run this course's programs, or undefined if it can. */
export type WhyNotInTheCloud = (setup: RunnerSetup, limits: Limits) => string | undefined;

export interface InboxCases {
  readonly run: RunRecord;
  /** The overrides.csv in the zip. */
  readonly overrides?: ReadableFile;
}

/** Undefined if they are refused. `earlier` is what the run has been marked against so far. */
export function readCases(
  bucket: Bucket,
  zip: Head,
  earlier: RunRecord | undefined,
  whyNotInTheCloud: WhyNotInTheCloud,
  problems: Problems,
): Promise<InboxCases | undefined> {
  function requireRunnable(setup: RunnerSetup, limits: Limits): void {
    const why = whyNotInTheCloud(setup, limits);
    if (why !== undefined) throw new GraderError('no-runner', why);
  }

  return unlessBadInput(problems, zip.key, async () => {
    const { exam, overrides } = await readZippedExam(zipIn(bucket, zip), zip.key, {
      earlier,
      tell: (...notices) => problems.warnings.push(...notices.map(({ message }) => message)),
      checkCourse: (course) => requireRunnable({ course }, defaultLimits),
    });
    requireRunnable(setupOf(exam), exam.settings.limits);
    return { run: { ...runRecordOf(exam, 'wasm'), fromInbox: true }, overrides };
  });
}

/** No larger than `readInstructorsFile` takes. */
const MOST_BYTES = 32 * 2 ** 20;

/** The inbox's own file wins over the one in the zip. Undefined if it is refused, and no lines if there is none. */
export async function readAppeals(
  bucket: Bucket,
  own: Listed | undefined,
  inZip: ReadableFile | undefined,
  problems: Problems,
): Promise<OverrideLine[] | undefined> {
  if (own && inZip) problems.warnings.push(`${inZip.path} is not read. Only ${own.key} is.`);
  const stored = own && asListed(own, await bucket.get(own.key, MOST_BYTES));
  const file = stored ? { path: stored.key, bytesUpTo: () => stored.body } : inZip;
  if (!file) return [];
  return unlessBadInput(problems, file.path, async () => readOverridesFile(file));
}
