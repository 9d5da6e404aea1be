// How far the stack has got with a run's inbox, for whoever waits.
import { inboxKey, runFolder, summaryKey } from '../keys.ts';
import { listVersions } from '../list-files.ts';
import { studentsFolder } from '../mark/stored/records.ts';
import type { Bucket } from '../stores.ts';
import { classSummaryIn } from './class-summary.ts';
import { digestOfInbox, type InboxReading, lastReading, listInbox } from './inbox-reading.ts';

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
  const files = digestOfInbox(await listInbox(bucket, run));
  const cases = (await bucket.head(inboxKey(run, 'cases')))?.upload;
  const isOfThisInbox = (read: Pick<InboxReading, 'files' | 'cases'> | undefined): boolean =>
    read?.files === files && read.cases === cases;

  const reading = await lastReading(bucket, run);
  const notes = runFolder('unmarked', run);
  const unmarked = [...(await listVersions(bucket, notes)).keys()].map((key) => key.slice(notes.length));
  const summary = classSummaryIn(await bucket.get(summaryKey(run)));
  return {
    reading: isOfThisInbox(reading) ? reading : undefined,
    students: (await listVersions(bucket, studentsFolder(run))).size,
    unmarked,
    isSettled: unmarked.length === 0 && isOfThisInbox(reading) && isOfThisInbox(summary?.inbox),
  };
}
