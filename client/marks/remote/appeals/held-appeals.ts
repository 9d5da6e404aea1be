// The appeals that a run's inbox holds before anything is uploaded.
import { GraderError } from '../../../../engine/grader-error.ts';
import { decodeFile } from '../../../../engine/read/plain-text.ts';
import { overridesOfTheFile } from '../../../../marking/marks/decisions/file-lines.ts';
import { withDisplayNames } from '../../../../marking/marks/display-names.ts';
import { readOverrides } from '../../../../marking/marks/overrides/read-overrides.ts';
import type { StudentRecord } from '../../../../marking/marks/student-record.ts';
import { inboxKey } from '../../../../pipeline/keys.ts';
import type { Bucket, Listed } from '../../../../pipeline/stores.ts';
import { bytesSource, DamagedZip, openZip } from '../../../../pipeline/upload/archive/open-zip.ts';
import type { Appeal } from './overrides-file.ts';

export interface HeldAppeals {
  /** The inbox's own overrides.csv, where it has one. */
  readonly file?: Listed;
  readonly appeals: readonly Appeal[];
}

/** A file may speak of students who have not handed in yet. Without one that can be read, the records are all there is. */
export async function heldAppeals(
  bucket: Bucket,
  run: string,
  records: readonly StudentRecord[],
): Promise<HeldAppeals> {
  const key = inboxKey(run, 'overrides');
  const file = await bucket.get(key);
  try {
    const bytes = file ? file.body : await insideTheCases(bucket, run);
    if (bytes) return { file, appeals: readOverrides(decodeFile(bytes, key), key) };
  } catch (error) {
    const isOfTheFile = error instanceof DamagedZip || (error instanceof GraderError && error.code === 'bad-input');
    if (!isOfTheFile) throw error;
    return { file, appeals: appealsIn(records) };
  }
  return { file, appeals: [] };
}

async function insideTheCases(bucket: Bucket, run: string): Promise<Uint8Array | undefined> {
  const cases = (await bucket.get(inboxKey(run, 'cases')))?.body;
  if (!cases) return undefined;
  const zip = await openZip(bytesSource(cases));
  if (!zip.ok) throw new DamagedZip(zip.message);
  // The zip may hold the folder of cases, or only what is in it.
  const tops = new Set(zip.entries.map(({ path }) => path.split('/')[0]));
  const wanted = tops.size === 1 ? /^([^/]+\/)?overrides\.csv$/i : /^overrides\.csv$/i;
  return zip.entries.find(({ path }) => wanted.test(path))?.read();
}

const appealsIn = (records: readonly StudentRecord[]): Appeal[] =>
  withDisplayNames(records).flatMap(({ displayName, record }) =>
    overridesOfTheFile(record).map((override) => ({ student: displayName, overrides: [override] })),
  );
