// Exam day: a link for each student, from which they hand in to their own folder of the inbox.
import { randomBytes } from 'node:crypto';
import { GraderError } from '../../engine/grader-error.ts';
import { plural } from '../../engine/wording.ts';
import { eachDone } from '../../pipeline/all-done.ts';
import { readInstructorsFile } from '../../pipeline/exam/files/readable-file.ts';
import { ATTEMPT_FOLDER, inboxKey, runFolder } from '../../pipeline/keys.ts';
import type { LinkSigner } from '../../pipeline/link-signer.ts';
import type { Bucket } from '../../pipeline/stores.ts';
import type { StudentLink } from '../../views/format-links.ts';
import { type HandInAssets, handInPage } from '../../views/html/hand-in/hand-in-page.ts';
import { spokenTime } from '../../views/html/hand-in/spoken-time.ts';
import { MOST_FILE_BYTES, newAttemptId } from '../../views/html/hand-in/upload-form.ts';
import { info } from '../../views/notice.ts';
import { handInAssets } from '../assets.ts';
import { checkTexts } from '../check-options.ts';
import { asFile } from '../disk/read-file.ts';
import { type Operation, withStore } from '../operation.ts';
import type { LinksOptions } from '../options.ts';
import { checkRunName } from '../runs.ts';
import { refuseIfNoMarking } from '../uploading/stack-features.ts';
import { checkCredentialsLast, readClosingTime } from './closing-time.ts';
import { FILE_NAME_VARIABLE, type ListedStudent, readStudents } from './read-students.ts';

/** A student who comes too late then reads that the link has closed, and not S3's XML. */
const PAGE_OUTLIVES_UPLOAD_MS = 24 * 60 * 60 * 1000;

interface Issue {
  readonly run: string;
  readonly until: string;
  readonly bucket: Bucket;
  readonly signer: LinkSigner;
  readonly assets: HandInAssets;
}

export async function links(operation: Operation, run: string, options: LinksOptions): Promise<StudentLink[]> {
  checkTexts({ run, "students' file": options?.students, 'time to close the links (until)': options?.until });
  checkRunName(run);
  if (run.includes(FILE_NAME_VARIABLE)) {
    throw new GraderError('usage', `"${run}" cannot name a run with links: S3 would replace "${FILE_NAME_VARIABLE}".`);
  }
  const until = readClosingTime(options.until, Date.now());
  const students = readStudents(readInstructorsFile(asFile(options.students)), options.students, operation.reporter);

  return withStore(operation, { catchUp: false }, async ({ store, reporter }) => {
    refuseIfNoMarking(store);
    if (!store.linkSigner) throw new Error(`${store.name} cannot sign a link.`);
    const signer = await store.linkSigner();
    reporter.closeWith(...checkCredentialsLast(signer.expiry, until));

    const issue = { run, until, bucket: store.bucket, signer, assets: handInAssets() };
    const made: StudentLink[] = [];
    let done = 0;
    await eachDone(students.entries(), store.concurrency, async ([index, student]) => {
      reporter.signal?.throwIfAborted();
      made[index] = await linkFor(student, issue);
      reporter.progress('Making links', ++done, students.length);
    });
    const summary = `Made ${plural(made.length, 'link')}, open until ${spokenTime(Date.parse(until), until)}.`;
    reporter.closeWith(info(`${summary} Whoever holds a link can hand in as that student.`));
    return made;
  });
}

async function linkFor({ student, email }: ListedStudent, issue: Issue): Promise<StudentLink> {
  const { run, until, bucket, signer, assets } = issue;
  const keyPrefix = `${inboxKey(run, 'students')}${student}/${ATTEMPT_FOLDER}`;
  const form = { ...(await signer.signUpload(keyPrefix, MOST_FILE_BYTES, new Date(until))), keyPrefix };

  const pageKey = `${runFolder('links', run)}${randomBytes(16).toString('hex')}.html`;
  await bucket.put(pageKey, Buffer.from(handInPage({ run, student, until, form }, assets)));
  const link = await signer.signDownload(pageKey, new Date(Date.parse(until) + PAGE_OUTLIVES_UPLOAD_MS));

  const key = `${keyPrefix}${newAttemptId()}/${FILE_NAME_VARIABLE}`;
  const upload = { ...form, fields: { key, ...form.fields } };
  return email === undefined ? { student, link, until, upload } : { student, email, link, until, upload };
}
