// The job that makes a run's records describe the files in its inbox, and queues whoever then needs marking.
import type { StudentRecord } from '../../../marking/marks/student-record.ts';
import { removeIfPresent } from '../../grade/publish.ts';
import { inboxKey, inboxReadingKey, unreadKey } from '../../keys.ts';
import { isSameExam, storeRun } from '../../mark/enrol.ts';
import { readMarking, recordsOf, type StoredMarking } from '../../mark/stored/records.ts';
import { storeRunFiles } from '../../mark/stored/run-files.ts';
import { toJsonBytes } from '../../stored-json.ts';
import type { Head, MarkingStore } from '../../stores.ts';
import { finishDecisions, isDecisionFile } from '../decisions/decision-files.ts';
import { readFormerStudents } from '../decisions/former-students.ts';
import { digestOfInbox, type InboxReading, lastReading, listInbox } from '../inbox-reading.ts';
import { noteUpload } from '../notes.ts';
import { classInInbox } from './class-in-inbox.ts';
import { type KeptUploads, keepUploads, listCopies } from './kept-uploads.ts';
import { planClass } from './plan-class.ts';
import { handBackProblems, type Problems } from './problems.ts';
import { queueWhoeverIsDue } from './queue-due.ts';
import { type InboxCases, readAppeals, readCases, type WhyNotInTheCloud } from './read-cases.ts';
import { readDownloads } from './read-downloads.ts';
import { type InboxFiles, sortFiles } from './sort-files.ts';
import { storeClass } from './store-class.ts';
import { whyNotThisRun } from './whose-run.ts';

export interface InboxReader {
  readonly store: MarkingStore;
  readonly whyNotInTheCloud: WhyNotInTheCloud;
  askForSummary(run: string): Promise<void>;
}

/** One look at an inbox. */
interface Look {
  readonly name: string;
  /** Read before the inbox was listed, so a conditional write cannot undo what a later look has stored. */
  readonly marking: StoredMarking;
  readonly files: InboxFiles;
  readonly uploads: KeptUploads;
  readonly problems: Problems;
  isOutdated(): Promise<boolean>;
}

export async function readInbox(reader: InboxReader, name: string): Promise<void> {
  const { store } = reader;
  const { bucket } = store;
  // First, so that whatever changes from here on leaves a new note.
  await removeIfPresent(bucket, unreadKey(name));
  const decisions = await finishDecisions(store, name);
  const marking = await readMarking(store, name);
  const copies = await listCopies(bucket, name);
  const listed = await listInbox(bucket, name);
  if (listed.length === 0) return;

  // A decision that has come since those may be missing from the records as they were read. So it counts as unread.
  const finished = new Set(decisions.files.map(({ key }) => key));
  const digest = digestOfInbox(listed.filter(({ key }) => finished.has(key) || !isDecisionFile(name, key)));
  const files = sortFiles(name, listed);
  const zip = files.cases && (await bucket.head(files.cases.key));
  async function isOutdated(): Promise<boolean> {
    if (digestOfInbox(await listInbox(bucket, name)) !== digest) return true;
    return (await bucket.head(inboxKey(name, 'cases')))?.upload !== zip?.upload;
  }

  try {
    const uploads = await keepUploads(store, name, files.students, copies);
    const problems = { errors: [...files.errors, ...decisions.errors], warnings: [] };
    const look = { name, marking, files, uploads, problems, isOutdated };
    const hasCases = await takeIn(reader, look, zip);
    const found = { files: digest, cases: zip?.upload, hasCases, ...problems };
    const reading: InboxReading = { formatVersion: 1, ...found, keepsDecisions: true };
    await handBackProblems(bucket, name, problems);
    await bucket.put(inboxReadingKey(name), toJsonBytes(reading));
  } catch (error) {
    // A file that changes while it is read is no fault.
    if (!(await isOutdated())) throw error;
  }

  // Whoever writes looks again: a later look may have ended before this one wrote.
  if (await isOutdated()) await noteUpload(bucket, name);
  await reader.askForSummary(name);
}

/** Says whether there are cases to mark by. */
async function takeIn(reader: InboxReader, look: Look, zip: Head | undefined): Promise<boolean> {
  const { store, whyNotInTheCloud } = reader;
  const { name, marking, problems } = look;
  const refusal = await whyNotThisRun(store.bucket, name, marking);
  if (refusal !== undefined || !zip) {
    problems.errors.push(refusal ?? `There is no ${inboxKey(name, 'cases')}. Nothing is marked until it comes.`);
    return false;
  }

  const cases = await readCases(store.bucket, zip, marking.run?.record, whyNotInTheCloud, problems);
  if (cases) await storeExamAndClass(reader, look, cases, zip);
  else await storeClass(store, name, marking, (stored) => stored.map(withoutCases), look.isOutdated);
  return cases !== undefined;
}

/** A mark by the cases that these replaced would be stale. The results are kept, in case those come back. */
const withoutCases = (record: StudentRecord): StudentRecord => ({
  ...record,
  unreadable: true,
  message: 'The cases in the inbox cannot be used. See problems.txt, and upload cases.zip again.',
});

async function storeExamAndClass({ store }: InboxReader, look: Look, cases: InboxCases, zip: Head): Promise<void> {
  const { bucket } = store;
  const { name, marking, files, uploads, problems } = look;
  const { run } = cases;
  const downloaded = await readDownloads(bucket, files.downloads, run, problems);
  const appeals = await readAppeals(bucket, files.overrides, cases.overrides, problems);
  const contents = { name, run, downloaded, uploads, appeals, former: await readFormerStudents(store, name) };
  const students = await classInInbox(contents, recordsOf(marking), problems);
  const inbox = { students, downloads: new Set(files.downloads.map(({ key }) => key)), downloadsRead: downloaded.read };

  // The exam comes first, since it is what says that the run is the inbox's.
  const isNewExam = !marking.run || !isSameExam(marking.run.record, run);
  if (isNewExam) await storeRun(bucket, name, run);
  await storeRunFiles(bucket, name, run);

  // Uploading the cases again is how to have a student with a fault tried again. No other upload waits for that.
  const isNewUpload = (await lastReading(bucket, name))?.cases !== zip.upload;
  const faulty = new Set(isNewUpload ? recordsOf(marking).filter(({ fault }) => fault !== undefined) : []);
  const plan = (stored: readonly StudentRecord[]): StudentRecord[] =>
    planClass(
      stored.map((record) => (faulty.has(record) ? { ...record, fault: undefined } : record)),
      inbox,
    );
  const stored = await storeClass(store, name, marking, plan, look.isOutdated);
  await queueWhoeverIsDue(store, name, stored, isNewExam);
}
