import { GraderError } from '../../engine/grader-error.ts';
import { assignmentKey, isRunFileKey } from '../../pipeline/keys.ts';
import { isMarkedRun } from '../../pipeline/mark/stored/records.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';
import { asGraderError } from '../connection.ts';
import { RefusedZip } from '../disk/open-files.ts';
import { type Operation, type Session, withStore } from '../operation.ts';
import type { GradeOptions } from '../options.ts';
import { runFor } from '../runs.ts';
import { type Grading, withUploads } from '../uploading/plan-grading.ts';
import { clearRefusal, isRefusal, noteRefusal } from '../uploading/refused-upload.ts';
import { refuseIfTooOld } from '../uploading/stack-features.ts';
import { submit } from '../uploading/submit.ts';
import { listed, upload } from '../uploading/upload.ts';
import { uploadNotes } from '../uploading/upload-notes.ts';
import { notGraded } from './not-graded.ts';

export async function grade(operation: Operation, source: string, options: GradeOptions): Promise<Row[]> {
  const run = runFor(source, options);
  const use = { create: true, catchUp: false };
  try {
    return await withUploads(source, run, options, operation.reporter, (grading) =>
      withStore(operation, use, (session) => uploadAndWait(session, run, grading, options)),
    );
  } catch (error) {
    if (error instanceof RefusedZip)
      await withStore(operation, use, ({ store }) => noteRefusal(store, run, error.message));
    throw error;
  }
}

export async function previewGrade(operation: Operation, source: string, options: GradeOptions): Promise<string[]> {
  const run = runFor(source, options);
  return withUploads(source, run, options, operation.reporter, (grading) =>
    withStore(operation, { catchUp: false }, async (session) => {
      const uploads = await uploadsFor(session.store, run, grading);
      const uploaded = await upload(session, run, uploads, { dryRun: true });
      session.reporter.closeWith(...uploadNotes('Would upload', run, uploads, uploaded));
      return uploaded.sent.toSorted();
    }),
  );
}

async function uploadAndWait(
  session: Session,
  run: string,
  grading: Grading,
  { wait = true, timeout }: GradeOptions,
): Promise<Row[]> {
  const { store, reporter } = session;
  const uploads = await uploadsFor(store, run, grading);
  const how = { manifest: { course: grading.course } };
  // Without waiting the table is not needed, so the uploader's policy is enough.
  const submitted = wait ? await submit(session, run, uploads, how) : undefined;
  const uploaded = submitted ?? (await upload(session, run, uploads, how));
  await clearRefusal(store, run, uploaded.versions);
  reporter.tell(...uploadNotes('Uploaded', run, uploads, uploaded));
  if (!submitted) return [];

  const rows = (await submitted.rows(timeout)).filter((row) => !isRefusal(row));
  const ours = rows.filter((row) => submitted.paths.has(row.path));
  reporter.closeWith(...notGraded(ours));
  return rows;
}

/** What is to go to this store. Throws if it cannot be graded there as it is meant to be. */
export async function uploadsFor(store: Store, run: string, { uploads, course }: Grading): Promise<readonly Upload[]> {
  if (course) refuseIfTooOld(store, course);
  // An assignment that changes nothing matters only where it replaces one. An older stack's rows would never list it.
  const key = assignmentKey(run);
  const isIdle = !course && uploads.some((file) => file.key === key) && !(await listed(store, key));
  const needed = isIdle ? uploads.filter((file) => file.key !== key) : uploads;
  await refuseRunFilesIfMarked(store, run, needed);
  return needed;
}

/** Students are marked by the course that mark stored, and these files would regrade all their output by another. */
async function refuseRunFilesIfMarked(store: Store, run: string, uploads: readonly Upload[]): Promise<void> {
  const runFile = uploads.find(({ key }) => isRunFileKey(key));
  if (!runFile) return;
  const isMarked = await isMarkedRun(store.bucket, run).catch((error: unknown) => {
    // An uploader may not look. No mark is at stake, since marks take no notice of rows under other rules.
    if (asGraderError(error, store.name).code === 'access-denied') return false;
    throw error;
  });
  if (!isMarked) return;
  const what = runFile.key === assignmentKey(run) ? 'an assignment.yaml' : 'a dictionary';
  throw new GraderError(
    'wrong-kind-of-run',
    `The run "${run}" holds a marked class, which ${what} would regrade by other rules. ` +
      'Nothing was uploaded. Give another --run.',
  );
}
