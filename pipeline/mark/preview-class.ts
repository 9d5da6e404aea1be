import type { StudentRecord } from '../../marking/marks/student-record.ts';
import { eachDone } from '../all-done.ts';
import type { RowsByPath } from '../row.ts';
import { assess, withoutSubmitting } from './assess.ts';
import { type Class, statesOf } from './class-state.ts';
import type { ClassMarker } from './mark-class.ts';
import { disputedTrials } from './mark-student.ts';
import { readAttempts } from './stored/attempts.ts';
import { prepareExam } from './stored/exams.ts';
import { needsMarking } from './what-holds.ts';

/** The records that marking this class would store. Nothing is stored. */
export async function previewClass(marker: ClassMarker, planned: Class, rows: RowsByPath): Promise<StudentRecord[]> {
  const exam = prepareExam(planned.run);
  const students = await statesOf(marker.store.bucket, planned);
  const due = students.filter((state) => needsMarking(state) || disputedTrials(state, rows).length > 0);
  const marked = new Map<string, StudentRecord>();

  await eachDone(due, marker.atOnce, async (state) => {
    marker.signal?.throwIfAborted();
    const kept = await readAttempts(marker.store, state, exam.cases, rows);
    marked.set(state.id.folder, withoutSubmitting(await assess(state.record, kept, exam, marker.runnerFor)));
    marker.onProgress?.(marked.size, due.length);
  });
  marker.signal?.throwIfAborted();
  return planned.records.map((record) => marked.get(record.folder) ?? record);
}
