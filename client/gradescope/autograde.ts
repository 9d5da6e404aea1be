import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isoTime } from '../../assignment/times.ts';
import { fromBase64 } from '../../marking/base64.ts';
import { diagnoser } from '../../marking/diagnosis/diagnose.ts';
import { type DownloadFile, findSource } from '../../marking/lms/download/find-source.ts';
import { gradescopeResults } from '../../marking/lms/gradescope-results.ts';
import { markRun } from '../../marking/marks/mark-student.ts';
import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { trialOf, tryProgram } from '../../marking/try-program.ts';
import { prove } from '../../runners/compiling.ts';
import { nativeRunner } from '../../runners/native/native-runner.ts';
import { runnerAssets } from '../assets.ts';
import { type Exam, runRecordOf } from '../cases/read-exam.ts';
import { openFiles } from '../disk/open-files.ts';
import { unzip } from '../marks/open-download.ts';
import { type AutograderOptions, OPTIONS_FILE } from './options.ts';

/** Marks the one submission in Gradescope's folders. A fault of ours throws, and leaves no score rather than a zero. */
export async function autograde(root: string, exam: Exam): Promise<void> {
  const options: AutograderOptions = JSON.parse(readFileSync(join(root, 'source', OPTIONS_FILE), 'utf8'));
  const metadata = join(root, 'submission_metadata.json');
  const created: string | undefined = existsSync(metadata)
    ? JSON.parse(readFileSync(metadata, 'utf8')).created_at
    : undefined;
  const { files, source, message } = await findSource(await ownFiles(join(root, 'submission')), unzip);

  const record: StudentRecord = {
    formatVersion: 1,
    name: 'student',
    folder: 'student',
    lms: { system: 'gradescope', id: '' },
    flaggedLate: false,
    submittedAt: isoTime(created ?? ''),
    ...{ files, source, message, overrides: [], trials: [] },
    ...(source && (await trialsOf(fromBase64(source.base64), exam))),
  };
  const run = markRun('gradescope', runRecordOf(exam, 'native'), [record], () => undefined);
  for (const student of run.students) {
    writeFileSync(
      join(root, 'results', 'results.json'),
      JSON.stringify(gradescopeResults(run, student, options), null, 2),
    );
  }
}

/** Root reads these, so a link out of the folder could bring a secret case into the compiler's log. */
async function ownFiles(folder: string): Promise<DownloadFile[]> {
  const { entries } = await openFiles(folder);
  const isOutside = (path: string): boolean =>
    existsSync(path) && !realpathSync(path).startsWith(realpathSync(folder) + sep);
  return entries.filter(({ path }) => !isOutside(join(folder, path)));
}

async function trialsOf(
  source: Uint8Array,
  exam: Exam,
): Promise<Pick<StudentRecord, 'build' | 'trials' | 'diagnoses'>> {
  // Bubblewrap cannot work in Gradescope's containers, but protects whoever tries the zip on their own machine.
  const runner = await nativeRunner(runnerAssets(), true).catch(() => nativeRunner(runnerAssets(), false));
  try {
    await prove(runner, exam.settings.flags, exam.settings.limits);
    const { build, attempts } = await tryProgram(runner, source, exam.cases, exam.settings);
    return {
      build: { ...build, digest: '' },
      trials: [...attempts].map(([each, attempt]) => trialOf(each, attempt)),
      diagnoses: build.compiled ? diagnoser([...exam.cases])([...attempts.values()]) : [],
    };
  } finally {
    await runner.close();
  }
}
