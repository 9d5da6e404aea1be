import { courseOf } from '../../assignment/course.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { withDisplayNames } from '../../marking/marks/display-names.ts';
import type { Lms } from '../../marking/marks/lms.ts';
import { hasSameProgram, mergeDownload } from '../../marking/marks/merging/merge.ts';
import type { StudentRecord, Work } from '../../marking/marks/student-record.ts';
import { latenessOf } from '../../marking/marks/sum/lateness.ts';
import { setupOf } from '../../marking/runner.ts';
import { recordsOf } from '../../pipeline/mark/stored/records.ts';
import { whyNotInTheCloud } from '../../runners/wasm/remote/why-not-in-the-cloud.ts';
import { tallyLine } from '../../views/marks/tally-line.ts';
import { failure, warning } from '../../views/notice.ts';
import { ignoredInboxNotices, refuseRunOfAMachine } from '../inbox/refuse-other-marker.ts';
import { checkMarkOptions, readOneFile } from '../marks/mark.ts';
import { openCases } from '../marks/open-cases.ts';
import { startRunner } from '../marks/open-runner.ts';
import { type MarkRequest, readRequest } from '../marks/read-request.ts';
import { lateAttemptNotices } from '../marks/remote/attempt-notices.ts';
import { checkRemoteOptions } from '../marks/remote/check-remote-options.ts';
import { isOneFile } from '../one-file/is-one-file.ts';
import { type Operation, withStore } from '../operation.ts';
import type { MarkOptions } from '../options.ts';
import { runFor } from '../runs.ts';
import { refuseIfNoMarking, refuseIfTooOld } from '../uploading/stack-features.ts';
import { examChanges } from './exam-changes.ts';
import { type OverrideChange, overrideChanges, overridesInWords } from './override-changes.ts';
import { doubtsAbout } from './recognise-cases.ts';

export interface PreviewedStudent {
  /** Their name in the table of marks. */
  readonly student: string;
  readonly lms: Lms;
  /** The file that would be marked. Without one, `message` says why. */
  readonly program?: string;
  readonly message: string;
  /** The other files of the attempt that counts. */
  readonly otherFiles: readonly string[];
  /** The download's files from attempts that do not count. */
  readonly otherAttempts: readonly string[];
  readonly late: boolean;
  readonly submittedAt?: string;
  /** Those that will apply to the program, if any. Such as `mark 80 (appeal)`. */
  readonly overrides?: string;
  /** `ignored` is another program than the run's, which would not replace it. A warning says why. */
  readonly change: 'new' | 'changed' | 'unchanged' | 'ignored';
}

export interface DownloadPreview {
  readonly run: string;
  readonly students: readonly PreviewedStudent[];
  /** A sentence that accounts for every file. */
  readonly tally: string;
  /** What the assignment calls the program. */
  readonly wantedFile: string;
  /** How many students the run has now, and how many of those the download lacks. */
  readonly enrolled: number;
  readonly absent: number;
  /** How the cases and settings differ from the run's. */
  readonly examChanges: readonly string[];
  /** Why the cases seem to be of another assignment than the run's. */
  readonly doubts: readonly string[];
  readonly overrideChanges: readonly OverrideChange[];
  /** Whether the stack would run the programs: as asked, or because it marks the run. */
  readonly remote: boolean;
  /** Why the programs cannot be run there, and how to mend that. */
  readonly whyNotRunnable?: string;
}

export async function previewDownload(
  operation: Operation,
  path: string,
  options: MarkOptions,
): Promise<DownloadPreview> {
  checkMarkOptions(options);
  const run = runFor(path, options);
  const isDownload = !isOneFile(path);
  const cases = await openCases(operation, options, run);
  const work = isDownload ? path : await readOneFile(path, cases, options, operation.reporter);

  return withStore(operation, { catchUp: false }, async (session) => {
    const { store, reporter } = session;
    const request = await readRequest(session, run, work, cases, options);
    const { exam, earlier, download, plan } = request;
    const course = courseOf(exam.settings);
    const remote = options.remote === true || earlier.run?.record.fromInbox === true;
    refuseIfTooOld(store, course);
    if (remote) {
      refuseIfNoMarking(store);
      refuseRunOfAMachine(run, earlier);
      checkRemoteOptions(options, isDownload);
      if (!isDownload) reporter.tell(...download.works.flatMap((each) => lateAttemptNotices(each, request)));
    } else if (!earlier.run) {
      reporter.tell(...(await ignoredInboxNotices(store, run)));
    }
    reporter.tell(...download.notes.map(warning), ...plan.notes.map(warning), ...plan.refused.map(failure));
    return {
      run,
      students: studentsOf(request),
      tally: tallyLine(download.tally),
      wantedFile: course.program.file,
      enrolled: earlier.students.length,
      absent: plan.absent,
      examChanges: examChanges(earlier.run?.record, exam),
      doubts: doubtsAbout(earlier.run?.record, exam),
      overrideChanges: overrideChanges(request),
      remote,
      whyNotRunnable: remote
        ? whyNotInTheCloud(setupOf(exam), exam.settings.limits)
        : await whyNotHere(request, options),
    };
  });
}

function studentsOf({ earlier, download, plan, exam }: MarkRequest): PreviewedStudent[] {
  const stored = new Map(recordsOf(earlier).map((record) => [record.folder, record]));
  const merged = new Map(withDisplayNames(plan.records).map((each) => [each.record.folder, each]));
  const { folders } = mergeDownload(recordsOf(earlier), download.works);
  return download.works.map((work, index) => {
    const found = merged.get(folders[index] ?? '');
    if (!found) throw new Error(`${work.name} is in the download, and not in the class.`);
    const { displayName, record } = found;
    const choice = download.choices?.[index];
    const program = work.source && (choice?.program ?? work.source.file);
    return {
      student: displayName,
      lms: record.lms,
      program,
      message: work.message,
      otherFiles: work.files.filter((file) => file !== program),
      otherAttempts: choice?.otherAttempts ?? [],
      late: latenessOf(record, exam.settings.deadline).late,
      submittedAt: work.submittedAt,
      overrides: record.overrides.length > 0 ? overridesInWords(record.overrides) : undefined,
      change: changeOf(stored.get(record.folder), work, record),
    };
  });
}

function changeOf(stored: StudentRecord | undefined, work: Work, merged: StudentRecord): PreviewedStudent['change'] {
  if (!stored) return 'new';
  if (!hasSameProgram(stored, merged) || stored.source?.file !== merged.source?.file) return 'changed';
  return stored.source?.base64 === work.source?.base64 ? 'unchanged' : 'ignored';
}

async function whyNotHere({ exam, earlier }: MarkRequest, options: MarkOptions): Promise<string | undefined> {
  try {
    await (await startRunner(options, setupOf(exam), earlier.run?.record.runner)).close();
    return undefined;
  } catch (error) {
    if (error instanceof GraderError && error.code === 'no-runner') return error.message;
    throw error;
  }
}
