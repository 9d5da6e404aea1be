// A marked run in the store: marking/<run>/run.json, a record a student, and the pipeline's rows.

import pMap from 'p-map';
import { GraderError } from '../../engine/grader-error.ts';
import type { RunRecord, StudentRecord, Trial } from '../../marking/marks/student-record.ts';
import type { Store } from '../../stores/store.ts';
import { digestOf } from '../digest.ts';
import { runFolder } from '../keys.ts';
import { type Row, type SubmissionId, sameVersions } from '../row.ts';

export interface StoredRun {
  readonly run: RunRecord;
  readonly records: readonly StudentRecord[];
}

const runKey = (name: string): string => `${runFolder('marking', name)}run.json`;
const studentsFolder = (name: string): string => `${runFolder('marking', name)}students/`;

export const submissionOf = (run: string, { folder }: StudentRecord, caseName: string): SubmissionId => ({
  run,
  path: `${folder}/${caseName}`,
});

/** Takes one request a student. Undefined when the run was never marked. */
export async function loadRun(store: Store, name: string): Promise<StoredRun | undefined> {
  const run = await loadJson<RunRecord>(store, runKey(name));
  if (!run) return undefined;
  const load = ({ key }: { key: string }): Promise<StudentRecord | undefined> => loadJson<StudentRecord>(store, key);
  const records = await pMap(store.bucket.list(studentsFolder(name)), load, { concurrency: store.concurrency });
  return { run, records: records.filter((record) => record !== undefined) };
}

async function loadJson<T>(store: Store, key: string): Promise<T | undefined> {
  const body = (await store.bucket.get(key))?.body;
  if (!body) return undefined;
  try {
    const value: T & { formatVersion: unknown } = JSON.parse(new TextDecoder().decode(body));
    if (value.formatVersion === 1) return value;
  } catch {
    throw new GraderError(
      'bad-input',
      `${key} in ${store.name} is damaged. Restore it, or mark the class under another --run.`,
    );
  }
  throw new GraderError(
    'bad-input',
    `${key} in ${store.name} was written by a newer boggle-grader. Upgrade to read it.`,
  );
}

const jsonOf = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));

export const saveRun = ({ bucket }: Store, name: string, run: RunRecord): Promise<string> =>
  bucket.put(runKey(name), jsonOf(run));

export const saveRecord = ({ bucket }: Store, name: string, record: StudentRecord): Promise<string> =>
  bucket.put(`${studentsFolder(name)}${record.folder}.json`, jsonOf(record));

export const buildDigest = ({ source }: StudentRecord, { runner, settings }: RunRecord): string =>
  digestOf(JSON.stringify([source?.base64, runner, settings.flags, Object.entries(settings.limits).sort()]));

/** The trials that still hold for the run's cases, flags, limits and runner. */
export function currentTrials(record: StudentRecord, run: RunRecord): Trial[] {
  if (record.build?.digest !== buildDigest(record, run)) return [];
  return record.trials.filter((trial) =>
    run.cases.some(({ name, digest }) => trial.case === name && trial.caseDigest === digest),
  );
}

export function isUnfinished(record: StudentRecord, run: RunRecord): boolean {
  if (!record.source) return false;
  if (record.build?.digest !== buildDigest(record, run)) return true;
  return record.build.compiled && (currentTrials(record, run).length < run.cases.length || !record.diagnoses);
}

/** A mark stands only if the pipeline graded exactly the recorded files, to the recorded outcome. */
export function doubtOf(name: string, run: RunRecord, rows: ReadonlyMap<string, Row> | undefined) {
  return (record: StudentRecord): string | undefined => {
    if (isUnfinished(record, run)) return 'Marking was stopped before it got this far. Run mark again.';
    for (const trial of rows ? currentTrials(record, run) : []) {
      const trouble = troubleWith(rows?.get(submissionOf(name, record, trial.case).path), trial);
      if (trouble) return `The result of the case ${trial.case} ${trouble}. Run mark again.`;
    }
    return undefined;
  };
}

function troubleWith(row: Row | undefined, { inputs, outcome }: Trial): string | undefined {
  if (!row) return 'is missing';
  if (row.status !== 'graded') return `is "${row.status}" (${row.message})`;
  if (!sameVersions(row.inputs, inputs)) return 'is not of the files that were recorded';
  return row.output === outcome ? undefined : `is "${row.output}" where "${outcome}" was recorded`;
}
