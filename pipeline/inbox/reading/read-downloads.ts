// The downloads in an inbox, merged as one `mark` after another would merge them.

import { wantedBy } from '../../../marking/lms/download/wanted.ts';
import { handInOf } from '../../../marking/marks/merging/hand-in.ts';
import { hasSameProgram, mergeDownload } from '../../../marking/marks/merging/merge.ts';
import { identityOf } from '../../../marking/marks/merging/pair-up.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { HandIn, StudentRecord } from '../../../marking/marks/student-record.ts';
import { isLate } from '../../../marking/marks/sum/lateness.ts';
import { allDone } from '../../all-done.ts';
import { readZippedDownload } from '../../exam/read-zipped-download.ts';
import type { Versions } from '../../row.ts';
import type { Bucket, Listed } from '../../stores.ts';
import { zipIn } from '../../upload/archive/source.ts';
import { type Problems, unlessBadInput } from './problems.ts';
import { headOf } from './sort-files.ts';

export interface Downloaded {
  readonly handIns: readonly HandIn[];
  /** By a student's identity: the version of each download that holds them. */
  readonly sources: ReadonlyMap<string, Versions>;
  /** The version of each download that could be read. */
  readonly read: Versions;
}

export async function readDownloads(
  bucket: Bucket,
  files: readonly Listed[],
  run: RunRecord,
  problems: Problems,
): Promise<Downloaded> {
  const zips = await allDone(files.map((file) => headOf(bucket, file)));
  const wanted = wantedBy(run);
  let records: readonly StudentRecord[] = [];
  const byFolder = new Map<string, Versions>();
  const read: Record<string, string> = {};

  // The sort keeps the order of the keys within one second.
  for (const zip of zips.sort((a, b) => a.modifiedAt - b.modifiedAt)) {
    await unlessBadInput(problems, zip.key, async () => {
      const download = await readZippedDownload(zipIn(bucket, zip), zip.key, { enrolled: records, wanted });
      const merged = mergeDownload(records, download.works);
      const notes = [...download.notes, ...merged.notes, ...notesOnLateWork(records, merged.records, run)];
      records = merged.records;
      read[zip.key] = zip.version;
      for (const folder of merged.folders) byFolder.set(folder, { ...byFolder.get(folder), [zip.key]: zip.version });
      for (const note of notes) problems.warnings.push(`${zip.key}: ${note}`);
    });
  }
  const sources = new Map(records.map((record) => [identityOf(record), byFolder.get(record.folder) ?? {}]));
  return { handIns: records.map(handInOf), sources, read };
}

/** Among downloads the learning system says which attempt counts, as on a machine. That must not cost marks unseen. */
function notesOnLateWork(before: readonly StudentRecord[], after: readonly StudentRecord[], run: RunRecord): string[] {
  const { deadline } = run.settings;
  const onTime = new Map(before.filter((old) => old.source && !isLate(old, deadline)).map((old) => [old.folder, old]));
  return after.flatMap((record) => {
    const old = onTime.get(record.folder);
    if (!old || !isLate(record, deadline) || hasSameProgram(old, record)) return [];
    return `${record.name}: a late attempt replaces an earlier download's, which was on time and may deserve more.`;
  });
}
