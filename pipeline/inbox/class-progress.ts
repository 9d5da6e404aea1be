// How far the stack has got with a run's inbox, for whoever waits.
import { summaryKey } from '../keys.ts';
import { listVersions } from '../list-files.ts';
import { studentsFolder } from '../mark/stored/records.ts';
import type { Bucket } from '../stores.ts';
import { type ClassSummary, classSummaryIn } from './class-summary.ts';
import { currentReading, type InboxReading } from './inbox-reading.ts';
import { queuedStudents } from './notes.ts';

export interface ClassProgress {
  /** Only once it describes the inbox as it is now. */
  readonly reading?: InboxReading;
  readonly students: number;
  /** The folders of the students who wait to be marked. */
  readonly unmarked: readonly string[];
  /** Only once the class is settled: its marks and handback/ describe the inbox as it is now. It needs a student. */
  readonly summary?: ClassSummary;
}

export const classProgress = async (bucket: Bucket, run: string): Promise<ClassProgress> =>
  progressSince(await currentReading(bucket, run), bucket, run);

/** `reading` is undefined unless it is of the inbox as it is now. */
export async function progressSince(
  reading: InboxReading | undefined,
  bucket: Bucket,
  run: string,
): Promise<ClassProgress> {
  const unmarked = await queuedStudents(bucket, run);
  // Only a stack that has read an inbox is sure to let its readers see summaries.
  const summary = reading && unmarked.length === 0 ? classSummaryIn(await bucket.get(summaryKey(run))) : undefined;
  const isOfThisReading = summary?.inbox.files === reading?.files && summary?.inbox.cases === reading?.cases;
  return {
    reading,
    students: (await listVersions(bucket, studentsFolder(run))).size,
    unmarked,
    summary: isOfThisReading ? summary : undefined,
  };
}
