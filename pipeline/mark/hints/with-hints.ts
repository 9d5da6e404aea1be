// Works out what a student's hints should say. It stores nothing, and changes no mark.
import { courseOf } from '../../../assignment/course.ts';
import { languageOf } from '../../../assignment/languages.ts';
import { compileErrorHint } from '../../../marking/hints/errors/compile-error.ts';
import { subjectOf } from '../../../marking/hints/errors/source-place.ts';
import { findHints } from '../../../marking/hints/find-hints.ts';
import type { Hint } from '../../../marking/hints/hint.ts';
import { mostUseful } from '../../../marking/hints/most-useful.ts';
import { isProvided, wantedBy } from '../../../marking/lms/download/wanted.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { runnerForVersion } from '../../../marking/mending/runner-for-version.ts';
import type { SourceFiles } from '../../../marking/runner.ts';
import { sourceFilesOf } from '../../../marking/source-files.ts';
import { HINTS_VERSION } from '../../../marking/versions.ts';
import { whyOnlyWasmRefuses } from '../../../marking/wasm-refusals.ts';
import type { RunnerFor } from '../assess.ts';
import { currentMending, mendedVersionOf, needsMending, withMending } from '../mending.ts';
import type { PreparedExam } from '../stored/exams.ts';
import { currentTrials } from '../what-holds.ts';
import { hintsDigest, needsHints } from './current-hints.ts';

const GCC_WOULD_BUILD_IT = 'This compiler is clang. gcc would probably build the program, so tell your instructor.';

/** It mends too, where that earns nothing and so was no part of marking. A fault of the machine throws. */
export async function withHints(
  marked: StudentRecord,
  exam: PreparedExam,
  runnerFor: RunnerFor,
): Promise<StudentRecord> {
  const { run } = exam;
  if (!needsHints(marked, run)) return marked;
  const record = needsMending(marked, run) ? await withMending(marked, exam, await runnerFor(run)) : marked;
  const found = [
    ...(await hintsAsHandedIn(record, exam, runnerFor)),
    ...(await hintsOnceMended(record, exam, runnerFor)),
  ];
  return { ...record, hints: { digest: hintsDigest(record, run), version: HINTS_VERSION, found: mostUseful(found) } };
}

async function hintsAsHandedIn(record: StudentRecord, exam: PreparedExam, runnerFor: RunnerFor): Promise<Hint[]> {
  const { source, build, diagnoses = [] } = record;
  const { run } = exam;
  if (!source || !build) return [];
  const language = languageOf(courseOf(run.settings));
  const files = sourceFilesOf(source, language);
  const mended = currentMending(record, run)?.found;
  if (!build.compiled) {
    // Mending knows the line better than a compiler does, and gives the same one on either runner.
    const [edit] = mended?.edits ?? [];
    if (edit)
      return [{ kind: 'warning', line: edit.line, file: edit.file, message: `${subjectOf(edit)} does not compile.` }];
    const hint = compileErrorHint(build.log, ownFiles(files, run), language);
    const isGccsOwn = run.runner === 'wasm' && whyOnlyWasmRefuses(record) !== undefined;
    return hint ? [isGccsOwn ? { ...hint, message: `${hint.message} ${GCC_WOULD_BUILD_IT}` } : hint] : [];
  }

  const results = currentTrials(record, run);
  // Only C is looked into further.
  if (language.id !== 'c' && !results.some(({ outcome }) => outcome === 'crash')) return [];
  const wantsFix = mended === undefined || mended.stdin !== undefined;
  return findHints(await runnerFor(run), { files, results, diagnoses, wantsFix }, exam);
}

/** A provided file is built in place of the student's copy, whose lines may be others. */
function ownFiles(files: SourceFiles, run: RunRecord): SourceFiles {
  const wanted = wantedBy(run);
  return Object.fromEntries(
    Object.entries(files).filter(([file]) => file === wanted.file || !isProvided(file, wanted)),
  );
}

async function hintsOnceMended(record: StudentRecord, exam: PreparedExam, runnerFor: RunnerFor): Promise<Hint[]> {
  const mended = currentMending(record, exam.run)?.found;
  const version = mendedVersionOf(record, exam.run);
  if (!mended || !version) return [];
  const { results, diagnoses, edits } = mended;
  const runner = runnerForVersion(await runnerFor(exam.run), version);
  // Feeding standard input is no edit that the student could make, and the program has had what it waited for.
  const isFed = version.stdin !== undefined;
  const program = { files: version.files, results, diagnoses, mendings: edits, wantsFix: !isFed };
  return (await findHints(runner, program, exam)).filter(({ kind }) => !(isFed && kind === 'reads-stdin'));
}
