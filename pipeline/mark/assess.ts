// Works out what a student's record should say. It reads stored output and runs the program, and stores nothing.
import { messageOf } from '../../engine/grader-error.ts';
import type { Case } from '../../marking/cases/case.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import type { Build, StudentRecord, Trial } from '../../marking/marks/student-record.ts';
import { sourceRules } from '../../marking/marks/violation.ts';
import type { Attempt } from '../../marking/output/ending.ts';
import type { Runner, SourceFiles } from '../../marking/runner.ts';
import { sourceFilesOf } from '../../marking/source-files.ts';
import { compareAttempt } from '../../marking/tasks/compare-attempt.ts';
import { passesACase, tryProgram } from '../../marking/try-program.ts';
import { COMPARISON_VERSION, DIAGNOSIS_VERSION, RUNNER_VERSION } from '../../marking/versions.ts';
import type { Versions } from '../row.ts';
import { mendingCounts, needsMending, withMending } from './mending.ts';
import type { StoredAttempt } from './stored/attempts.ts';
import { buildDigest, caseDigest } from './stored/digests.ts';
import type { PreparedExam } from './stored/exams.ts';
import { rulesToCheck, trustedBuild } from './what-holds.ts';

/** Gives the runner that a run names. It is asked only when a program has to be run or checked, and what it throws is passed on. */
export type RunnerFor = (run: RunRecord) => Promise<Runner>;

export interface Assessment {
  /** The instructor's half is untouched. Its trials are the stored ones that hold. */
  readonly record: StudentRecord;
  /** What the program did just now, on the other cases. */
  readonly attempts: ReadonlyMap<Case, Attempt>;
}

export async function assess(
  stored: StudentRecord,
  kept: ReadonlyMap<Case, StoredAttempt>,
  exam: PreparedExam,
  runnerFor: RunnerFor,
): Promise<Assessment> {
  const assessment = await assessAsHandedIn(stored, kept, exam, runnerFor);
  if (!mendingCounts(exam.run) || assessment.record.fault !== undefined) return assessment;
  // It spares most programs a second comparison of every case.
  if (passesACase(assessment)) return assessment;
  const finished = withoutSubmitting(assessment);
  if (!needsMending(finished, exam.run)) return assessment;

  const runner = await runnerFor(exam.run);
  try {
    const { mending } = await withMending(finished, exam, runner);
    return { ...assessment, record: { ...assessment.record, mending } };
  } catch (error) {
    return { ...assessment, record: { ...assessment.record, fault: messageOf(error) } };
  }
}

async function assessAsHandedIn(
  stored: StudentRecord,
  kept: ReadonlyMap<Case, StoredAttempt>,
  exam: PreparedExam,
  runnerFor: RunnerFor,
): Promise<Assessment> {
  const record: StudentRecord = {
    ...stored,
    build: trustedBuild(stored, exam.run),
    trials: exam.cases.flatMap((testCase) => kept.get(testCase)?.trial ?? []),
    diagnoses: undefined,
    diagnosisVersion: undefined,
    skills: undefined,
    fault: undefined,
  };
  const nothingRun = { record, attempts: new Map<Case, Attempt>() };
  if (!record.source) return nothingRun;

  const missing = record.build?.compiled === false ? [] : exam.cases.filter((testCase) => !kept.has(testCase));
  const needsRunner = missing.length > 0 || rulesToCheck(record.build, exam.run).length > 0;
  const runner = needsRunner ? await runnerFor(exam.run) : undefined;
  try {
    if (!runner) return withOutputJudged(nothingRun, kept, exam);
    const files = sourceFilesOf(record.source, runner.language);
    const ran = missing.length > 0 ? await runOn(missing, runner, files, record, exam) : nothingRun;
    const build = await withRulesChecked(ran.record.build, runner, files, exam.run);
    return withOutputJudged({ ...ran, record: { ...ran.record, build } }, kept, exam);
  } catch (error) {
    // A fault of ours costs this student their result for now, and the rest of the class nothing.
    return { ...nothingRun, record: { ...record, fault: messageOf(error) } };
  }
}

async function runOn(
  cases: readonly Case[],
  runner: Runner,
  files: SourceFiles,
  record: StudentRecord,
  { run, settings }: PreparedExam,
): Promise<Assessment> {
  const tried = await tryProgram(runner, files, { cases, settings });
  if (record.build?.compiled && !tried.build.compiled) {
    throw new Error(`The program compiled with ${record.build.compiler}, and now does not with ${runner.compiler}.`);
  }
  // Checking the rules would stop the compiler at the same limit, and could not change the mark.
  const uncheckedRules = tried.passedLimit ? undefined : sourceRules;
  const earlier = record.build ?? { violations: [], uncheckedRules };
  const unsetAreZero = record.trials.length > 0 && !record.build?.unsetAreZero ? undefined : tried.build.unsetAreZero;
  const build: Build = { ...earlier, ...tried.build, unsetAreZero, digest: buildDigest(record, run) };
  return { record: { ...record, build }, attempts: tried.attempts };
}

/** A rule is checked once, when it first applies. What was found is kept, in case it is switched off and on again. */
async function withRulesChecked(
  build: Build | undefined,
  runner: Runner,
  files: SourceFiles,
  run: RunRecord,
): Promise<Build | undefined> {
  const rules = rulesToCheck(build, run);
  if (!build || rules.length === 0) return build;
  const found = await runner.findViolations(files, run.settings.flags, rules);
  const checked = new Set<string>(rules);
  const unchecked = build.uncheckedRules?.filter((rule) => !checked.has(rule));
  return {
    ...build,
    violations: [...build.violations.filter(({ rule }) => !checked.has(rule)), ...found],
    uncheckedRules: unchecked?.length ? unchecked : undefined,
  };
}

function withOutputJudged(
  { record, attempts }: Assessment,
  kept: ReadonlyMap<Case, StoredAttempt>,
  { cases, diagnose, judgeSkills }: PreparedExam,
): Assessment {
  if (!record.build?.compiled) return { record, attempts };
  const all = cases.flatMap((testCase) => attempts.get(testCase) ?? kept.get(testCase)?.attempt ?? []);
  const findings = { diagnoses: diagnose(all), diagnosisVersion: DIAGNOSIS_VERSION, skills: judgeSkills?.(all) };
  return { record: { ...record, ...findings }, attempts };
}

export function trialOf(testCase: Case, { printed, ending }: Attempt, inputs: Versions): Trial {
  return {
    case: testCase.name,
    caseDigest: caseDigest(testCase),
    ending,
    ...compareAttempt(testCase, printed, ending),
    comparisonVersion: COMPARISON_VERSION,
    runnerVersion: RUNNER_VERSION,
    inputs,
  };
}

/** The finished record, where nothing goes to the pipeline: in a dry run, and on Gradescope. */
export function withoutSubmitting({ record, attempts }: Assessment): StudentRecord {
  const trials = [...attempts].map(([testCase, attempt]) => trialOf(testCase, attempt, {}));
  return { ...record, trials: [...record.trials, ...trials] };
}
