import { GraderError } from '../../engine/grader-error.ts';
import { dictionaryKey } from '../../pipeline/keys.ts';
import { isMarkedRun } from '../../pipeline/mark/stored/records.ts';
import type { Row } from '../../pipeline/row.ts';
import type { Store } from '../../pipeline/stores.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';
import { asGraderError } from '../connection.ts';
import { RefusedZip } from '../disk/open-files.ts';
import { type Operation, type Session, withStore } from '../operation.ts';
import type { GradeOptions } from '../options.ts';
import { runFor } from '../runs.ts';
import { withUploads } from '../uploading/plan-grading.ts';
import { clearRefusal, isRefusal, noteRefusal } from '../uploading/refused-upload.ts';
import { submit } from '../uploading/submit.ts';
import { upload } from '../uploading/upload.ts';
import { uploadNotes } from '../uploading/upload-notes.ts';
import { notGraded } from './not-graded.ts';

export async function grade(operation: Operation, source: string, options: GradeOptions): Promise<Row[]> {
  const run = runFor(source, options);
  const use = { create: true, catchUp: false };
  try {
    return await withUploads(source, run, options, operation.reporter, (uploads) =>
      withStore(operation, use, (session) => uploadAndWait(session, run, uploads, options)),
    );
  } catch (error) {
    if (error instanceof RefusedZip)
      await withStore(operation, use, ({ store }) => noteRefusal(store, run, error.message));
    throw error;
  }
}

export async function previewGrade(operation: Operation, source: string, options: GradeOptions): Promise<string[]> {
  const run = runFor(source, options);
  return withUploads(source, run, options, operation.reporter, (uploads) =>
    withStore(operation, { catchUp: false }, async (session) => {
      await refuseDictionaryIfMarked(session.store, run, uploads);
      const uploaded = await upload(session, run, uploads, { dryRun: true });
      session.reporter.closeWith(...uploadNotes('Would upload', run, uploads, uploaded));
      return uploaded.sent.toSorted();
    }),
  );
}

async function uploadAndWait(
  session: Session,
  run: string,
  uploads: readonly Upload[],
  { wait = true, timeout }: GradeOptions,
): Promise<Row[]> {
  const { store, reporter } = session;
  await refuseDictionaryIfMarked(store, run, uploads);
  // Without waiting the table is not needed, so the uploader's policy is enough.
  const submitted = wait ? await submit(session, run, uploads) : undefined;
  const uploaded = submitted ?? (await upload(session, run, uploads));
  await clearRefusal(store, run, uploaded.versions);
  reporter.tell(...uploadNotes('Uploaded', run, uploads, uploaded));
  if (!submitted) return [];

  const rows = (await submitted.rows(timeout)).filter((row) => !isRefusal(row));
  const ours = rows.filter((row) => submitted.paths.has(row.path));
  reporter.closeWith(...notGraded(ours));
  return rows;
}

/** Students are marked by the exam's rules, and a dictionary would regrade all their output by others. */
async function refuseDictionaryIfMarked(store: Store, run: string, uploads: readonly Upload[]): Promise<void> {
  if (!uploads.some(({ key }) => key === dictionaryKey(run))) return;
  const isMarked = await isMarkedRun(store.bucket, run).catch((error: unknown) => {
    // An uploader may not look. No mark is at stake, since marks take no notice of rows under dictionary rules.
    if (asGraderError(error, store.name).code === 'access-denied') return false;
    throw error;
  });
  if (!isMarked) return;
  throw new GraderError(
    'wrong-kind-of-run',
    `The run "${run}" holds a marked class, which a dictionary would regrade by other rules. ` +
      'Nothing was uploaded. Give another --run.',
  );
}
