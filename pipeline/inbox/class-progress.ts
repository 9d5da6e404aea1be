// How far the stack has got with a run's inbox, for whoever waits.
import { summaryKey } from '../keys.ts';
import { listVersions } from '../list-files.ts';
import { studentsFolder } from '../mark/stored/records.ts';
import type { Bucket } from '../stores.ts';
import { classSummaryIn } from './class-summary.ts';
import { currentReading, type InboxReading } from './inbox-reading.ts';
import { queuedStudents } from './notes.ts';

export interface ClassProgress {
  /** Only once it describes the inbox as it is now. */
  readonly reading?: InboxReading;
  readonly students: number;
  /** The folders of the students who wait to be marked. */
  readonly unmarked: readonly string[];
  /** The marks and handback/ describe the inbox as it is now. A run with no students never gets this far. */
  readonly isSettled: boolean;
}

export async function classProgress(bucket: Bucket, run: string): Promise<ClassProgress> {
  const reading = await currentReading(bucket, run);
  const unmarked = await queuedStudents(bucket, run);
  const summarised = classSummaryIn(await bucket.get(summaryKey(run)))?.inbox;
  const isSummarised =
    reading !== undefined && summarised?.files === reading.files && summarised.cases === reading.cases;
  return {
    reading,
    students: (await listVersions(bucket, studentsFolder(run))).size,
    unmarked,
    isSettled: unmarked.length === 0 && isSummarised,
  };
}
