// Whether a student's program is to be mended, and what their record then says. It stores nothing.
import { courseOf } from '../../assignment/course.ts';
import { languageOf } from '../../assignment/languages.ts';
import { weightOf } from '../../assignment/settings.ts';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import { type StudentRecord, sourceBytes } from '../../marking/marks/student-record.ts';
import { judgeOutput, ownOutputOf } from '../../marking/marks/sum/judged-output.ts';
import { runnerForVersion } from '../../marking/mending/runner-for-version.ts';
import { searchForMending } from '../../marking/mending/search.ts';
import type { MendedProgram, Mending } from '../../marking/mending/stored-mending.ts';
import { hasRightAnswer } from '../../marking/output/compare-output.ts';
import type { ProgramVersion } from '../../marking/program-version.ts';
import type { Runner, SourceFiles } from '../../marking/runner.ts';
import { sourceFilesOf } from '../../marking/source-files.ts';
import { compareAttempt } from '../../marking/tasks/compare-attempt.ts';
import { COMPARISON_VERSION, DIAGNOSIS_VERSION, MENDER_VERSION, SKILLS_VERSION } from '../../marking/versions.ts';
import { whyOnlyWasmRefuses } from '../../marking/wasm-refusals.ts';
import { digestOf } from '../digest.ts';
import { buildDigest } from './stored/digests.ts';
import type { PreparedExam } from './stored/exams.ts';

const versions = {
  mender: MENDER_VERSION,
  comparison: COMPARISON_VERSION,
  diagnosis: DIAGNOSIS_VERSION,
  skills: SKILLS_VERSION,
};

/** Whether mending can change a mark, and so is part of marking. */
export const mendingCounts = ({ settings }: RunRecord): boolean => (settings.mendedCredit ?? 0) > 0;

/** Stored runs rely on its exact form. */
function mendingDigest(record: StudentRecord, run: RunRecord): string {
  const cases = run.cases.map(({ name, digest }) => [name, digest, weightOf(run.settings, name)]);
  const parts: unknown[] = [buildDigest(record, run), cases, run.settings.scheme ?? 'cases'];
  if (run.settings.scheme === 'skills' && run.settings.stopEndless === false) parts.push('in full');
  return digestOf(JSON.stringify(parts));
}

/** A C program that does not build, or that has been run on every case and has the right answer to none. */
export function isMendable(record: StudentRecord, run: RunRecord): boolean {
  const { source, build, trials } = record;
  if (!source || !build || record.unreadable || courseOf(run.settings).program.language !== 'c') return false;
  if (trials.some(hasRightAnswer) || build.digest !== buildDigest(record, run)) return false;
  const wasRun = ({ name, digest }: RunRecord['cases'][number]): boolean =>
    trials.some((trial) => trial.case === name && trial.caseDigest === digest);
  return !build.compiled || run.cases.every(wasRun);
}

/** The stored search, if it is of the present program and cases. */
export function currentMending(record: StudentRecord, run: RunRecord): Mending | undefined {
  const { mending } = record;
  return mending && isMendable(record, run) && mending.digest === mendingDigest(record, run) ? mending : undefined;
}

export const withoutStaleMending = (record: StudentRecord, run: RunRecord): StudentRecord =>
  record.mending && !currentMending(record, run) ? { ...record, mending: undefined } : record;

export function needsMending(record: StudentRecord, run: RunRecord): boolean {
  if (!isMendable(record, run)) return false;
  const mending = currentMending(record, run);
  return !mending || Object.entries(versions).some(([name, version]) => (mending.versions[name] ?? 0) < version);
}

/** The mended program, to build again. Run it with `runnerForVersion`. */
export function mendedVersionOf(record: StudentRecord, run: RunRecord): ProgramVersion | undefined {
  const found = currentMending(record, run)?.found;
  if (!found || !record.source) return undefined;
  const handedIn = sourceFilesOf(record.source, languageOf(courseOf(run.settings)));
  const changed = Object.fromEntries(found.files.map((stored) => [stored.file, sourceBytes(stored)]));
  return { files: { ...handedIn, ...changed }, flags: found.flags, stdin: found.stdin };
}

/** Searches, if the record needs it. A fault of the machine throws. */
export async function withMending(record: StudentRecord, exam: PreparedExam, runner: Runner): Promise<StudentRecord> {
  if (!needsMending(record, exam.run)) return record;
  const found = await findMendedProgram(record, exam, runner);
  return { ...record, mending: { digest: mendingDigest(record, exam.run), versions, found } };
}

async function findMendedProgram(
  record: StudentRecord,
  exam: PreparedExam,
  runner: Runner,
): Promise<MendedProgram | undefined> {
  const { source, build } = record;
  const { run } = exam;
  // Such a program needs another runner, and no edit.
  if (!source || !build || (run.runner === 'wasm' && whyOnlyWasmRefuses(record))) return undefined;
  const files = sourceFilesOf(source, runner.language);
  const mended = await searchForMending(runner, { files }, build, exam);
  if (!mended) return undefined;

  const { version, edits } = mended;
  const attempts = [...mended.attempts.values()];
  const results = [...mended.attempts].map(([testCase, { printed, ending }]) => {
    return { ending, ...compareAttempt(testCase, printed, ending) };
  });
  const output = { results, diagnoses: exam.diagnose(attempts), skills: exam.judgeSkills?.(attempts) };
  if (build.compiled && judgeOutput(output, run).earned.points <= ownOutputOf(record, run).earned.points)
    return undefined;

  const violations = await runnerForVersion(runner, version).findViolations(version.files, run.settings.flags);
  const stored = { files: changedFiles(files, version.files), flags: version.flags ?? [], stdin: version.stdin };
  return { edits, ...stored, ...output, violations };
}

function changedFiles(before: SourceFiles, after: SourceFiles): MendedProgram['files'] {
  return Object.entries(after)
    .filter(([file, bytes]) => bytes !== before[file])
    .map(([file, bytes]) => ({ file, base64: Buffer.from(bytes).toString('base64') }));
}
