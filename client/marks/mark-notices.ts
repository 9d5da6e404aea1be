// What `mark` has to say at the very end, where it will be read.
import { isDeepStrictEqual } from 'node:util';
import { courseOf } from '../../assignment/course.ts';
import { plural } from '../../engine/wording.ts';
import type { ReadDownload } from '../../marking/lms/download/read-download.ts';
import { notesOnReplacedDecisions } from '../../marking/marks/decisions/file-lines.ts';
import { withDisplayNames } from '../../marking/marks/display-names.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { hasSameProgram } from '../../marking/marks/merging/merge.ts';
import type { LastMark, StudentRecord } from '../../marking/marks/student-record.ts';
import { gradesAsTheExam } from '../../pipeline/grade/run-assignment.ts';
import { assignmentKey, dictionaryKey } from '../../pipeline/keys.ts';
import { disagrees, marksByFolder, rowOf } from '../../pipeline/mark/confirmation.ts';
import type { Enrolment } from '../../pipeline/mark/enrol.ts';
import { recordsOf } from '../../pipeline/mark/stored/records.ts';
import { changesOf } from '../../views/marks/changes.ts';
import { mostlyZeros } from '../../views/marks/mostly-zeros.ts';
import { failure, info, type Notice, warning } from '../../views/notice.ts';
import type { MarkOutcome } from './mark-request.ts';
import type { MarkRequest } from './read-request.ts';

export function markNotices(request: MarkRequest, outcome: MarkOutcome, marked: MarkedRun): Notice[] {
  const { name, download, earlierFiles } = request;
  const { notes, refused } = outcome.enrolment;
  const notices = [...keptStudents(download, outcome.enrolment), ...changeNotices(request, outcome)];
  // One that lay beside an assignment.yaml was marking's own, and is gone.
  const hasUsersDictionary = earlierFiles.has(dictionaryKey(name)) && !earlierFiles.has(assignmentKey(name));
  if (hasUsersDictionary && gradesAsTheExam(courseOf(outcome.run.settings))) {
    notices.push(warning(`the run holds a dictionary.txt, so its results are by dictionary rules. The marks are not.`));
  }
  return [
    ...notices,
    ...overtaken(outcome),
    ...disagreements(name, outcome),
    ...download.notes.map(warning),
    ...notes.map(warning),
    ...mostlyZeros(marked),
    ...refused.map(failure),
  ];
}

export function keptStudents({ works }: ReadDownload, { absent }: Enrolment): Notice[] {
  if (absent === 0 || works.length === 0) return [];
  const message = `Kept ${plural(absent, 'student')} from an earlier download, whom this one lacks.`;
  return [{ ...info(message), code: 'kept-students' }];
}

export function changeNotices(request: MarkRequest, outcome: Omit<MarkOutcome, 'enrolment'>): Notice[] {
  if (!request.earlier.run) return [];
  const changes = changesOf(
    marksBefore(request),
    marksByFolder(request.name, outcome.run, outcome.records, outcome.rows),
  );
  return [{ ...changes, code: 'mark-changes' }, ...replacedDecisions(recordsOf(request.earlier), outcome.records)];
}

function replacedDecisions(earlier: readonly StudentRecord[], records: readonly StudentRecord[]): Notice[] {
  const before = new Map(earlier.map((record) => [record.folder, record]));
  return withDisplayNames(records).flatMap(({ displayName, record }) => {
    const old = before.get(record.folder);
    return old ? notesOnReplacedDecisions(record, old, displayName).map(warning) : [];
  });
}

/** What the last `mark` printed, so that nothing is missed of a marking that was stopped in between. */
export function marksBefore({ name, earlier, earlierRows }: MarkRequest): Map<string, LastMark> {
  if (!earlier.run) return new Map();
  const before = new Map<string, LastMark>(marksByFolder(name, earlier.run.record, recordsOf(earlier), earlierRows));
  for (const { folder, lastMark } of recordsOf(earlier)) {
    if (lastMark) before.set(folder, lastMark);
  }
  return before;
}

/** The later of two markings wins, as it would if they came in turn. The earlier one must not end as if it had. */
function overtaken({ records, enrolment }: MarkOutcome): Notice[] {
  const ours = new Map(enrolment.own.map((record) => [record.folder, record]));
  const notices: Notice[] = [];
  for (const { displayName, record } of withDisplayNames(records)) {
    const own = ours.get(record.folder);
    if (!own) continue;
    const tell = (what: string): number =>
      notices.push(warning(`${displayName}: someone else stored ${what} meanwhile. The mark follows theirs.`));
    if (!hasSameProgram(own, record)) tell('another program');
    if (!isDeepStrictEqual(own.overrides, record.overrides)) tell('other overrides');
  }
  return notices;
}

function disagreements(name: string, { run, records, rows }: MarkOutcome): Notice[] {
  if (!rows) return [];
  const paths = records.flatMap(({ folder, trials }) =>
    trials.flatMap((trial) => {
      const row = rowOf(rows, { run: name, folder }, trial);
      return disagrees(row, trial, run) ? [row.path] : [];
    }),
  );
  if (paths.length === 0) return [];
  return [
    warning(
      `the pipeline gives another outcome than marking does for ${plural(paths.length, 'result')}, such as ${paths[0]}. ` +
        "The marks follow marking's. If the stack is of another release, deploy this one and run regrade.",
    ),
  ];
}
