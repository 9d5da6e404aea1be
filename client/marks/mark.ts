import { GraderError } from '../../engine/grader-error.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { runnerNames } from '../../marking/runner.ts';
import { findSimilarPrograms, withSimilarPrograms } from '../../marking/similar/with-similar-programs.ts';
import { marksOf } from '../../pipeline/mark/confirmation.ts';
import { tallyLine } from '../../views/marks/tally-line.ts';
import { info } from '../../views/notice.ts';
import type { CaseSource } from '../cases/read-exam.ts';
import { checkChoice, checkTexts } from '../check-options.ts';
import { tryToIndexClass } from '../class/class-index/current-index.ts';
import { ignoredInboxNotices, refuseRunOfTheStack } from '../inbox/refuse-other-marker.ts';
import { nameOfFile, type OneFile } from '../one-file/file-into-run.ts';
import { isOneFile } from '../one-file/is-one-file.ts';
import { readProgram } from '../one-file/read-program.ts';
import { readWanted } from '../one-file/read-wanted.ts';
import { selfCheck } from '../one-file/self-check.ts';
import { type Operation, type Session, withStore } from '../operation.ts';
import type { MarkOptions } from '../options.ts';
import type { Reporter } from '../reporter.ts';
import { runFor } from '../runs.ts';
import { refuseIfNoMarking } from '../uploading/stack-features.ts';
import { checkFeedbackOptions, checkStudent, displayNameOf, handBack, handBackOne } from './hand-back.ts';
import { lazyRunner } from './lazy-runner.ts';
import { markNotices } from './mark-notices.ts';
import { type Marking, markRequest } from './mark-request.ts';
import { checkCaseOptions, openCases } from './open-cases.ts';
import { type OpenRunner, openRunner } from './open-runner.ts';
import { type MarkRequest, readRequest } from './read-request.ts';
import { checkRemoteOptions } from './remote/check-remote-options.ts';

export async function mark(
  operation: Operation,
  students: string,
  options: MarkOptions,
  open: OpenRunner = openRunner,
): Promise<MarkedRun> {
  checkMarkOptions(options);
  checkTexts({ 'folder or zip': students });
  const isDownload = !isOneFile(students);
  if (options.remote) checkRemoteOptions(options, isDownload);
  if (isDownload) {
    checkOptionsForDownload(students, options);
    const run = runFor(students, options);
    return markIntoRun(operation, run, students, await openCases(operation, options, run), options, open);
  }

  if (options.pattern !== undefined) throw new GraderError('usage', '--pattern is for a download, not for one file.');
  const cases = await openCases(operation, options, options.run);
  if (options.run === undefined) return selfCheck(students, cases, options, open, operation.reporter);
  const file = await readOneFile(students, cases, options, operation.reporter);
  return markIntoRun(operation, runFor(students, options), file, cases, options, open);
}

export async function readOneFile(
  path: string,
  cases: CaseSource,
  { student }: MarkOptions,
  reporter: Reporter,
): Promise<OneFile> {
  return {
    program: await readProgram(path, readWanted(cases.folder), reporter),
    name: student ?? nameOfFile(path),
    isNamed: student !== undefined,
  };
}

function markIntoRun(
  operation: Operation,
  name: string,
  students: string | OneFile,
  cases: CaseSource,
  options: MarkOptions,
  open: OpenRunner,
): Promise<MarkedRun> {
  const isDownload = typeof students === 'string';
  return withStore(operation, { create: !options.dryRun && !options.remote }, async (session) => {
    const { reporter } = session;
    if (options.remote) refuseIfNoMarking(session.store);
    const request = await readRequest(session, name, students, cases, options);
    const outcome = options.remote
      ? await (await import('./remote/mark-remotely.ts')).markRemotely(session, request, students, options.timeout)
      : await markHere(session, request, options, open);

    const marks = marksOf(name, outcome.run, outcome.records, outcome.rows);
    const similar = findSimilarPrograms(marks);
    const marked = withSimilarPrograms(marks, similar);
    if (!options.dryRun) await tryToIndexClass(session.store, name, outcome, similar);
    try {
      if (!isDownload)
        return await handBackOne(marked, displayNameOf(students.name, outcome.records), options, reporter);
      await handBack(marked, options, reporter);
      return marked;
    } finally {
      for (const notice of outcome.notices(marked)) reporter.closeWith(notice);
      if (options.dryRun) reporter.closeWith(info('This was a dry run: nothing was stored.'));
      else if (!isDownload) reporter.closeWith(info(`The file is stored in the run "${name}".`));
      if (isDownload) reporter.closeWith(info(tallyLine(request.download.tally)));
    }
  });
}

export async function markHere(
  session: Session,
  request: MarkRequest,
  options: MarkOptions,
  open: OpenRunner,
): Promise<Marking> {
  const { store, reporter } = session;
  const { name, exam, earlier } = request;
  if (!options.dryRun) {
    refuseRunOfTheStack(name, earlier);
    if (!earlier.run) reporter.tell(...(await ignoredInboxNotices(store, name)));
  }
  const runner = lazyRunner(() => open(options, exam, earlier, reporter), reporter.signal);
  const outcome = await markRequest(session, request, runner, options).finally(runner.close);
  return { ...outcome, notices: (marked) => markNotices(request, outcome, marked) };
}

export function checkMarkOptions(options: MarkOptions): void {
  checkCaseOptions(options);
  if (options.dryRun && options.feedback !== undefined) {
    throw new GraderError('usage', '--dry-run stores no marks, so it cannot go with --feedback.');
  }
  checkChoice('runner', options.runner, runnerNames);
  checkStudent(options.student);
}

function checkOptionsForDownload(path: string, options: MarkOptions): void {
  if (options.student !== undefined) {
    const advice = 'To see one student of a class, mark it, and then use marks --student.';
    throw new GraderError('usage', `--student says whose one file is, and ${path} is a download. ${advice}`);
  }
  checkFeedbackOptions(options);
}
