import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { warn } from '../../cli/print.ts';
import { showProgress } from '../../cli/progress.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { diagnoser } from '../../marking/diagnosis/diagnose.ts';
import type { RunRecord, StudentRecord } from '../../marking/marks/student-record.ts';
import { eachDone } from '../../pipeline/all-done.ts';
import { inputKey, runFolder, submissionFiles } from '../../pipeline/keys.ts';
import { casesToRun, type Marking, markProgram } from '../../pipeline/mark/mark-student.ts';
import {
  buildDigest,
  currentTrials,
  isUnfinished,
  type StoredRun,
  saveRecord,
  saveRun,
  submissionOf,
} from '../../pipeline/mark/stored-run.ts';
import type { Store } from '../../stores/store.ts';
import { type Exam, runRecordOf } from '../cases/read-exam.ts';
import { openRunner, type RunnerOptions } from './open-runner.ts';

export interface Class {
  readonly name: string;
  readonly exam: Exam;
  /** The run as it was, and its students with the download and the overrides merged in. */
  readonly earlier: StoredRun | undefined;
  readonly records: readonly StudentRecord[];
}

/** Brings every student up to date with the exam, and redoes nothing that still holds. */
export async function markClass(
  store: Store,
  { name, exam, earlier, records }: Class,
  options: RunnerOptions & { readonly dryRun?: boolean },
): Promise<StoredRun> {
  const versions = await storedVersions(store, name, earlier);
  const open = () => openRunner(options, exam, earlier);
  let runner = earlier ? undefined : await open();
  try {
    const run = runRecordOf(exam, runner?.name ?? options.runner ?? earlier?.run.runner ?? 'native');
    const current = records.map((record) => stillHolding(record, name, run, versions));
    const unfinished = current.filter((record) => !record.unreadable && isUnfinished(record, run));
    const toRun = unfinished.filter((record) => casesToRun(record, exam).length > 0);
    if (toRun.length > 0) runner ??= await open();
    if (earlier) warn(`Running ${plural(toRun.length, 'program')}; the results of the rest still hold.`);

    const { dryRun = false } = options;
    const marking: Marking = { store, name, exam, run, dryRun, runner, diagnose: diagnoser([...exam.cases]) };
    if (!dryRun) await store.batch(() => begin(marking, current, earlier, versions));

    const marked = new Map(current.map((record) => [record.folder, record]));
    const progress = showProgress('Marking', unfinished.length);
    await eachDone(unfinished, availableParallelism(), async (record) => {
      marked.set(record.folder, await markProgram(marking, record));
      progress.advance();
    }).finally(progress.end);
    return { run, records: [...marked.values()] };
  } finally {
    await runner?.close();
  }
}

type Versions = ReadonlyMap<string, string>;

async function storedVersions(store: Store, name: string, earlier: StoredRun | undefined): Promise<Versions> {
  const versions = new Map<string, string>();
  for await (const { key, version } of store.bucket.list(runFolder('submissions', name))) versions.set(key, version);
  if (versions.has(inputKey({ run: name, path: '.' }, 'dictionary.txt')) || (!earlier && versions.size > 0)) {
    throw new GraderError(
      'bad-input',
      `The run "${name}" holds files that mark did not put there. Give another --run.`,
    );
  }
  return versions;
}

/** The record without whatever the exam has outdated, or the bucket no longer holds. */
function stillHolding(record: StudentRecord, name: string, run: RunRecord, versions: Versions): StudentRecord {
  const trials = currentTrials(record, run).filter((trial) =>
    submissionFiles.every(
      (file) => versions.get(inputKey(submissionOf(name, record, trial.case), file)) === trial.inputs[file],
    ),
  );
  const sameCases = trials.length === record.trials.length && trials.length === run.cases.length;
  const build = record.build?.digest === buildDigest(record, run) ? record.build : undefined;
  return { ...record, build, trials, diagnoses: sameCases ? record.diagnoses : undefined, fault: undefined };
}

/** Every student is recorded before any is run, so a marking that is killed leaves errors, never absences. */
async function begin(
  { store, name, run }: Marking,
  records: readonly StudentRecord[],
  earlier: StoredRun | undefined,
  versions: Versions,
) {
  const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  const before = new Map(earlier?.records.map((record) => [record.folder, record]));
  const changed = records.filter((record) => !isDeepStrictEqual(asStored(record), before.get(record.folder)));
  await eachDone(changed, store.concurrency, (record) => saveRecord(store, name, record));

  const cases = new Set([...run.cases, ...(earlier?.run.cases ?? [])].map((each) => each.name));
  const outdated = records.flatMap((record) =>
    [...cases]
      .filter((each) => !record.trials.some((trial) => trial.case === each))
      .flatMap((each) => submissionFiles.map((file) => inputKey(submissionOf(name, record, each), file))),
  );
  await eachDone(
    outdated.filter((key) => versions.has(key)),
    store.concurrency,
    (key) => store.bucket.delete(key),
  );
  if (!isDeepStrictEqual(asStored(run), earlier?.run)) await saveRun(store, name, run);
}
