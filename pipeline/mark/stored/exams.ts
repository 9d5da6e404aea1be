// An exam as a run record, and back.
import { courseOf } from '../../../assignment/course.ts';
import { readDictionary } from '../../../engine/index.ts';
import type { Case } from '../../../marking/cases/case.ts';
import type { Exam } from '../../../marking/exam.ts';
import type { HintedExam } from '../../../marking/hints/find-hints.ts';
import { freshCasesFor } from '../../../marking/hints/fix/fresh-cases.ts';
import { formatVersionOf, type RunRecord } from '../../../marking/marks/run-record.ts';
import type { RunnerName } from '../../../marking/runner.ts';
import type { SkillJudge } from '../../../marking/skills/skill-judge.ts';
import { caseFor } from '../../../marking/tasks/grade-pair.ts';
import { type Diagnose, diagnoserFor, skillJudgeFor } from '../../../marking/tasks/judge-attempts.ts';
import { digestOf } from '../../digest.ts';
import type { Bucket } from '../../stores.ts';
import { caseDigest } from './digests.ts';
import { readRun, runKey, type Saved } from './records.ts';

export function runRecordOf({ cases, settings, skillGaps, provided, dictionary }: Exam, runner: RunnerName): RunRecord {
  return {
    formatVersion: formatVersionOf({ settings, provided }),
    runner,
    settings,
    cases: cases.map((testCase) => ({
      name: testCase.name,
      board: testCase.board,
      words: testCase.words,
      report: new TextDecoder().decode(testCase.report),
      digest: caseDigest(testCase),
    })),
    skillGaps,
    provided,
    dictionary,
  };
}

/** A run's exam, ready to mark students against. */
export interface PreparedExam extends HintedExam {
  readonly run: RunRecord;
  readonly diagnose: Diagnose;
  /** Only under `scheme: skills`. */
  readonly judgeSkills?: SkillJudge['judge'];
}

export function prepareExam(run: RunRecord): PreparedExam {
  const { settings, provided, dictionary } = run;
  const words = dictionary === undefined ? undefined : readDictionary(dictionary);
  const exercise = { course: courseOf(settings), dictionary: words?.ok ? words.value : undefined };
  // Students are held to the report that was stored, even if a later engine would write another.
  const cases = run.cases.map(({ name, board, words, report }): Case => {
    return { ...caseFor({ name, board, words }, exercise), report: new TextEncoder().encode(report) };
  });
  const judgeSkills = settings.scheme === 'skills' ? skillJudgeFor(cases, settings).judge : undefined;
  let fresh: readonly Case[] | undefined;
  function freshCases(): readonly Case[] {
    fresh ??= freshCasesFor(cases, seedOf(run));
    return fresh;
  }
  return { run, cases, settings, provided, dictionary, diagnose: diagnoserFor(cases), judgeSkills, freshCases };
}

/** The same cases give the same seed, which is all but certain not to be the one that they were made from. */
const seedOf = ({ cases }: RunRecord): number =>
  Buffer.from(digestOf(cases.map(({ digest }) => digest).join())).reduce((seed, byte) => (seed * 31 + byte) >>> 0, 0);

/** The exam now stored for a run. */
export type Exams = (run: string) => Promise<(Saved<RunRecord> & { readonly exam: PreparedExam }) | undefined>;

/** Keeps the last exam, so that a class shares one reading of it. */
export function cacheExams(bucket: Bucket): Exams {
  let last: Awaited<ReturnType<Exams>>;
  return async (run) => {
    const head = await bucket.head(runKey(run));
    if (!head) return undefined;
    if (last?.key === head.key && last.version === head.version) return last;
    const saved = await readRun(bucket, run);
    last = saved && { ...saved, exam: prepareExam(saved.record) };
    return last;
  };
}
