import type { Exam } from '../../marking/exam.ts';
import { parsePattern } from '../../marking/lms/download/layouts/pattern.ts';
import type { ReadDownload } from '../../marking/lms/download/read-download.ts';
import { wantedBy } from '../../marking/lms/download/wanted.ts';
import { readOverridesFile } from '../../pipeline/exam/read-overrides-file.ts';
import { type FileVersions, listRunFiles } from '../../pipeline/list-files.ts';
import { refuseRunOfPairs } from '../../pipeline/mark/class-state.ts';
import { type Enrolment, type Intake, planEnrolment } from '../../pipeline/mark/enrol.ts';
import { readMarking, recordsOf, type StoredMarking } from '../../pipeline/mark/stored/records.ts';
import { byPath, type RowsByPath } from '../../pipeline/row.ts';
import type { CaseSource } from '../cases/read-exam.ts';
import { asFile } from '../disk/read-file.ts';
import { downloadOfOneFile, linesAbout, type OneFile } from '../one-file/file-into-run.ts';
import type { Session } from '../operation.ts';
import type { MarkOptions } from '../options.ts';
import { openDownload } from './open-download.ts';

/** What `mark` is asked to do, and the run as it stands. */
export interface MarkRequest {
  readonly name: string;
  readonly exam: Exam;
  readonly download: ReadDownload;
  readonly intake: Intake;
  readonly earlier: StoredMarking;
  readonly earlierFiles: FileVersions;
  readonly earlierRows: RowsByPath;
  /** The intake merged into the run as it stands. */
  readonly plan: Enrolment;
}

/** A download's path, or one file. With neither, the stored students are marked again. */
export type NewWork = string | OneFile | undefined;

const NO_DOWNLOAD: ReadDownload = {
  works: [],
  notes: [],
  tally: { students: 0, programs: 0, fates: [], leftInArchives: 0 },
};

/** Reads and checks everything, so that bad input is refused before anything is stored. */
export async function readRequest(
  { store, reporter }: Session,
  name: string,
  students: NewWork,
  cases: CaseSource,
  options: MarkOptions,
): Promise<MarkRequest> {
  const earlier = await readMarking(store, name);
  const exam = await cases.readExam(reporter, earlier.run?.record);
  const file =
    options.overrides === undefined ? cases.folder.findFile('overrides.csv', reporter) : asFile(options.overrides);
  const overrides = file && readOverridesFile(file);
  const pattern = options.pattern === undefined ? undefined : parsePattern(options.pattern);
  const enrolled = recordsOf(earlier);
  const wanted = wantedBy(exam);
  const isOneFile = typeof students === 'object';
  let download = NO_DOWNLOAD;
  if (isOneFile) download = downloadOfOneFile(students, enrolled, wanted);
  else if (students !== undefined) download = await openDownload(students, { enrolled, pattern, wanted }, reporter);
  let intake: Intake = { works: download.works, late: options.late, overrides };
  if (isOneFile && overrides && options.overrides === undefined) {
    intake = { ...intake, overrides: linesAbout(planEnrolment(enrolled, intake).records, overrides) };
  }
  const plan = planEnrolment(enrolled, intake);

  const earlierFiles = await listRunFiles(store.bucket, name);
  await refuseRunOfPairs(store.bucket, name, earlier, earlierFiles);
  const earlierRows = await byPath(store.table.query(name));
  return { name, exam, download, intake, earlier, earlierFiles, earlierRows, plan };
}
