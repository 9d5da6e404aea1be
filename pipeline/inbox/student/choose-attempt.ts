// A late attempt replaces one that was on time only if it earns more after the penalty. So both are marked.
import { withHandIn } from '../../../marking/marks/merging/hand-in.ts';
import { newStudent } from '../../../marking/marks/merging/merge.ts';
import type { HandIn, StudentRecord } from '../../../marking/marks/student-record.ts';
import { workOutMark } from '../../../marking/marks/work-out-marks.ts';
import { allDone } from '../../all-done.ts';
import { assess, withoutSubmitting } from '../../mark/assess.ts';
import { keepsChanging, type Marker, MOST_ROUNDS } from '../../mark/mark-student.ts';
import { choiceDigest, isUndecided, rulingsOf } from '../../mark/rivals.ts';
import { withOverridesDated } from '../../mark/stale-overrides.ts';
import type { PreparedExam } from '../../mark/stored/exams.ts';
import { readStudent, replaceStudent, type StudentId } from '../../mark/stored/records.ts';
import { RunnerFailed } from './runner-failed.ts';

export async function chooseAttempt(marker: Marker, id: StudentId): Promise<void> {
  const { bucket } = marker.store;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const [run, student] = await allDone([marker.exams(id.run), readStudent(bucket, id)]);
    const fromInbox = student?.record.fromInbox;
    if (!run || !student || !fromInbox?.rivals || !isUndecided(student.record, run.record)) return;

    const { record } = student;
    const { onTime, late } = fromInbox.rivals;
    const onTimeMark = await markOf(onTime, record, run.exam, marker);
    const lateMark = await markOf(late, record, run.exam, marker);
    const winner =
      lateMark > onTimeMark
        ? { ...late, message: `This late attempt counts, since the last one on time gets only ${onTimeMark}.` }
        : { ...onTime, message: `A late attempt, of ${late.submittedAt}, would get ${lateMark}, so this one counts.` };

    const chosen = withOverridesDated(withHandIn(record, winner), record);
    const decided = { ...chosen, fromInbox: { ...fromInbox, chosenBy: choiceDigest(record, run.record) } };
    if (await replaceStudent(bucket, id.run, decided, student)) return;
  }
  throw keepsChanging(id.run);
}

/** What the attempt would get, before any mark that the instructor sets or adjusts. */
async function markOf(handIn: HandIn, record: StudentRecord, exam: PreparedExam, marker: Marker): Promise<number> {
  const unmarked = { ...newStudent(handIn, record.folder), overrides: rulingsOf(record) };
  const assessment = await assess(unmarked, new Map(), exam, marker.runnerFor);
  marker.signal?.throwIfAborted();
  const { mark, message } = workOutMark(record.name, withoutSubmitting(assessment), exam.run);
  if (mark === null) throw new RunnerFailed(message);
  return mark;
}
