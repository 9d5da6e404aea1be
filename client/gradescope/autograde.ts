// Runs inside Gradescope's container, from the copy of the grader in the autograder zip.

import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import * as z from 'zod/mini';
import { isoTime } from '../../assignment/times.ts';
import type { Exam } from '../../marking/exam.ts';
import { type HandedInFile, handedInAs } from '../../marking/lms/download/download.ts';
import { findSource } from '../../marking/lms/download/programs/find-source.ts';
import { type Wanted, wantedBy } from '../../marking/lms/download/wanted.ts';
import { gradescopeResults } from '../../marking/lms/gradescope-results.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import type { Work } from '../../marking/marks/student-record.ts';
import { withoutFixes } from '../../marking/marks/without-fixes.ts';
import { type Runner, setupOf } from '../../marking/runner.ts';
import { openArchive } from '../../pipeline/exam/files/open-archive.ts';
import { parseStored } from '../../pipeline/stored-json.ts';
import { nativeRunner } from '../../runners/native/native-runner.ts';
import { RunnerUnavailable } from '../../runners/runner-unavailable.ts';
import { indentedJson } from '../../views/columns.ts';
import { runnerAssets } from '../assets.ts';
import { readExam } from '../cases/read-exam.ts';
import { openFiles } from '../disk/open-files.ts';
import { lazyRunner } from '../marks/lazy-runner.ts';
import { provenFor } from '../marks/open-runner.ts';
import { markAlone } from '../one-file/mark-alone.ts';
import type { Reporter } from '../reporter.ts';
import { OPTIONS_FILE, optionsSchema } from './options.ts';

/** Marks the one submission in Gradescope's folders. A fault of ours throws, and leaves no score rather than a zero. */
export async function autograde(root: string, cases: string, reporter: Reporter): Promise<void> {
  const options = readJson(optionsSchema, join(root, 'source', OPTIONS_FILE), 'Make the zip again.');
  const exam = await readExam(cases, reporter);
  const work = await workIn(root, wantedBy(exam), reporter);

  function writeResults(run: MarkedRun): void {
    const shown = options.hideFixes ? withoutFixes(run) : run;
    for (const marked of shown.students) {
      writeFileSync(join(root, 'results', 'results.json'), indentedJson(gradescopeResults(shown, marked, options)));
    }
  }

  const runner = lazyRunner(() => openNativeRunner(exam), reporter.signal);
  try {
    const marked = await markAlone('gradescope', work, exam, { name: 'native', get: runner.get });
    // The score is on the disk first, in case the search for hints is cut short.
    writeResults(marked.run);
    writeResults(await marked.withHints(reporter));
  } finally {
    await runner.close();
  }
}

const readJson = <T>(schema: z.ZodMiniType<T>, file: string, advice: string): T =>
  parseStored(schema, { key: file, body: readFileSync(file) }, advice);

const metadataSchema = z.object({ created_at: z.nullish(z.string()) });

async function workIn(root: string, wanted: Wanted, reporter: Reporter): Promise<Work> {
  const file = join(root, 'submission_metadata.json');
  const metadata = existsSync(file) ? readJson(metadataSchema, file, 'Run the autograder again.') : {};
  const handedIn = await ownFiles(join(root, 'submission'), reporter);
  const { files, source, message, wantedFile } = await findSource(handedIn, openArchive, wanted);
  return {
    name: 'student',
    lms: { system: 'gradescope', id: '' },
    flaggedLate: false,
    submittedAt: isoTime(metadata.created_at ?? ''),
    files,
    source,
    message,
    wantedFile,
  };
}

/** Root reads these, so a link out of the folder could bring a secret case into the compiler's log. */
async function ownFiles(folder: string, reporter: Reporter): Promise<HandedInFile[]> {
  const { entries } = await openFiles(folder, reporter);
  const isOutside = (path: string): boolean =>
    existsSync(path) && !realpathSync(path).startsWith(realpathSync(folder) + sep);
  return entries.filter(({ path }) => !isOutside(join(folder, path))).map((file) => handedInAs(file.path, file));
}

async function openNativeRunner(exam: Exam): Promise<Runner> {
  // Bubblewrap cannot work in Gradescope's containers, but protects whoever tries the zip on their own machine.
  const runner = await nativeRunner(runnerAssets(), true, setupOf(exam)).catch((error: unknown) => {
    if (!(error instanceof RunnerUnavailable)) throw error;
    return nativeRunner(runnerAssets(), false, setupOf(exam));
  });
  return provenFor(runner, exam.settings);
}
