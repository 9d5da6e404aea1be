import { type Course, examCourse } from '../../assignment/course.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { dictionaryKey } from '../../pipeline/keys.ts';
import { isMarkedRun } from '../../pipeline/mark/stored/records.ts';
import { type Operation, withStore } from '../operation.ts';
import type { GradeOptions } from '../options.ts';
import { uploadsFor } from '../pairs/grade.ts';
import { runFor } from '../runs.ts';
import { countPairs } from '../uploading/manifest.ts';
import { withUploads } from '../uploading/plan-grading.ts';
import { pathsOf } from '../uploading/submit.ts';
import { upload } from '../uploading/upload.ts';
import { uploadNotes } from '../uploading/upload-notes.ts';

export interface PairsPreview {
  readonly run: string;
  readonly pairs: number;
  /** Folders with words and no board, or a board and no words. */
  readonly halves: number;
  /** How many folders have a file that is new to the run, or changed. */
  readonly newOrChanged: number;
  /** Whether the run holds files already. */
  readonly exists: boolean;
  /** The rules that come with the upload. */
  readonly course: Pick<Course, 'preset' | 'task'>;
  readonly hasDictionary: boolean;
}

export function previewPairs(operation: Operation, source: string, options: GradeOptions): Promise<PairsPreview> {
  const run = runFor(source, options);
  return withUploads(source, run, options, operation.reporter, (grading) =>
    withStore(operation, { catchUp: false }, async (session) => {
      if (await isMarkedRun(session.store.bucket, run)) {
        throw new GraderError('wrong-kind-of-run', `The run "${run}" holds a marked class. Give another --run.`);
      }
      const uploads = await uploadsFor(session.store, run, grading);
      const uploaded = await upload(session, run, uploads, { dryRun: true });
      const notes = uploadNotes('Would upload', run, uploads, uploaded);
      session.reporter.tell(...notes.filter(({ level }) => level !== 'info'));
      const pairs = countPairs(run, new Map(), uploads, grading.course);
      const { preset, task } = grading.course ?? examCourse;
      return {
        run,
        pairs,
        halves: Math.max(0, pathsOf(uploads.map(({ key }) => key)).size - pairs),
        newOrChanged: pathsOf(uploaded.sent).size,
        exists: uploaded.versions.size > 0,
        course: { preset, task },
        hasDictionary: uploads.some(({ key }) => key === dictionaryKey(run)),
      };
    }),
  );
}
