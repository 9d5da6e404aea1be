import pMap from 'p-map';
import type { Exam } from '../../client/cases/read-exam.ts';
import { fromBase64 } from '../../marking/base64.ts';
import type { Case } from '../../marking/cases/case.ts';
import type { diagnoser } from '../../marking/diagnosis/diagnose.ts';
import type { RunRecord, StudentRecord, Trial } from '../../marking/marks/student-record.ts';
import type { Attempt } from '../../marking/output/ending.ts';
import type { Runner } from '../../marking/runner.ts';
import { type Tried, trialOf, tryProgram } from '../../marking/try-program.ts';
import type { Store } from '../../stores/store.ts';
import { inputKey, submissionFiles } from '../keys.ts';
import { buildDigest, saveRecord, submissionOf } from './stored-run.ts';

/** All that one marking shares among its students. */
export interface Marking {
  readonly store: Store;
  readonly name: string;
  readonly exam: Exam;
  readonly run: RunRecord;
  readonly dryRun: boolean;
  /** Absent when no program has to be run. */
  readonly runner?: Runner;
  readonly diagnose: ReturnType<typeof diagnoser>;
}

export const casesToRun = ({ trials }: StudentRecord, { cases }: Exam): Case[] =>
  cases.filter(({ name }) => !trials.some((trial) => trial.case === name));

/** Runs a student's program on the cases that it has no trial for, and stores what it printed, then its record. */
export async function markProgram(marking: Marking, record: StudentRecord): Promise<StudentRecord> {
  const { store, name, dryRun } = marking;
  const { marked, attempts } = await runAndDiagnose(marking, record).catch((error: Error) => ({
    marked: { ...record, fault: error.message },
    attempts: [],
  }));

  async function finish(): Promise<StudentRecord> {
    const send = async ([each, attempt]: [Case, Attempt]): Promise<Trial> =>
      trialOf(each, attempt, dryRun ? {} : await submitCase(marking, record, each, attempt));
    const trials = [...record.trials, ...(await pMap(attempts, send, { concurrency: store.concurrency }))];
    if (!dryRun) await saveRecord(store, name, { ...marked, trials });
    return { ...marked, trials };
  }
  return dryRun ? finish() : store.batch(finish);
}

async function runAndDiagnose(marking: Marking, record: StudentRecord) {
  const { store, exam, run, diagnose } = marking;
  const tried = await tryCases(marking, record, casesToRun(record, exam));
  const build = tried ? { ...tried.build, digest: buildDigest(record, run) } : record.build;
  const attemptOf = (each: Case) => tried?.attempts.get(each) ?? storedAttempt(marking, record, each);
  const all = build?.compiled ? await pMap(exam.cases, attemptOf, { concurrency: store.concurrency }) : undefined;
  return { marked: { ...record, build, diagnoses: all && diagnose(all) }, attempts: [...(tried?.attempts ?? [])] };
}

async function tryCases({ runner, exam }: Marking, record: StudentRecord, cases: Case[]): Promise<Tried | undefined> {
  if (!runner || !record.source || cases.length === 0) return undefined;
  const tried = await tryProgram(runner, fromBase64(record.source.base64), cases, exam.settings);
  if (record.build?.compiled && !tried.build.compiled) {
    throw new Error(`The program compiled with ${record.build.compiler}, and now does not with ${runner.compiler}.`);
  }
  return tried;
}

/** A diagnosis needs every case, and a program is not run twice on one: it might not do the same again. */
async function storedAttempt({ store, name }: Marking, record: StudentRecord, each: Case): Promise<Attempt> {
  const trial = record.trials.find((one) => one.case === each.name);
  const key = inputKey(submissionOf(name, record, each.name), 'output.txt');
  const printed = trial?.outcome === 'match' ? each.report : (await store.bucket.get(key))?.body;
  if (!trial || !printed) throw new Error(`${key} was removed during the marking. Run mark again.`);
  return { printed, ending: trial.ending };
}

async function submitCase({ store, name }: Marking, record: StudentRecord, each: Case, { printed, ending }: Attempt) {
  const bodies = {
    'board.txt': each.board,
    'words.txt': each.words,
    'output.txt': printed,
    'ending.json': JSON.stringify(ending),
  };
  const inputs: Record<string, string> = {};
  // The ending goes before the output, so that no row ever says that a program which hung has passed.
  for (const file of submissionFiles.toReversed()) {
    inputs[file] = await store.bucket.put(
      inputKey(submissionOf(name, record, each.name), file),
      Buffer.from(bodies[file]),
    );
  }
  return inputs;
}
