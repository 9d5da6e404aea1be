// One student's message: the marking job of `mark`, and then their hints.
import { GraderError, messageOf } from '../../../engine/grader-error.ts';
import type { RunRecord } from '../../../marking/marks/run-record.ts';
import type { Runner } from '../../../marking/runner.ts';
import { allDone } from '../../all-done.ts';
import { removeIfPresent } from '../../grade/publish.ts';
import { unmarkedKey } from '../../keys.ts';
import { needsHints } from '../../mark/hints/current-hints.ts';
import { hintStudent } from '../../mark/hints/hint-class.ts';
import { type Marker, markStudent } from '../../mark/mark-student.ts';
import type { Exams } from '../../mark/stored/exams.ts';
import { readStudent, type StudentId } from '../../mark/stored/records.ts';
import { OutOfTime } from '../../out-of-time.ts';
import type { MarkingStore } from '../../stores.ts';
import { chooseAttempt } from './choose-attempt.ts';
import { giveUp } from './give-up.ts';
import { type Ask, journalKey, journalOf } from './journal.ts';
import { RunnerFailed } from './runner-failed.ts';

export interface StudentMarker {
  readonly store: MarkingStore;
  readonly exams: Exams;
  readonly ask: Ask;
  /** A runner for this run that works through `ask`. It throws a GraderError where no program could work with it. */
  openRunner(run: RunRecord, ask: Ask): Promise<Runner>;
  askForSummary(run: string): Promise<void>;
}

/**
 * Throws `OutOfTime` or `RunnerFailed` where the message should come again soon. `hasTime` says whether there is time
 * for one more call of the runner.
 */
export async function studentJob(worker: StudentMarker, id: StudentId, hasTime: () => boolean): Promise<void> {
  const { store, exams } = worker;
  // Marking takes an error of the runner for a fault to store, unless it has been told to stop.
  const stop = new AbortController();
  const journal = journalOf(store.bucket, id, async (request) => {
    if (!hasTime()) stop.abort(new OutOfTime('The student goes on at the next delivery.'));
    stop.signal.throwIfAborted();
    return worker.ask(request).catch((cause: unknown) => {
      throw new RunnerFailed(messageOf(cause), { cause });
    });
  });
  const marker = {
    store,
    exams,
    signal: stop.signal,
    runnerFor: (run: RunRecord) => worker.openRunner(run, journal.ask),
  };

  try {
    await bringUpToDate(marker, id);
    // Whoever finds this note leaves the student to this job, so it looks again once the note is gone.
    await removeIfPresent(store.bucket, unmarkedKey(id.run, id.folder));
    await bringUpToDate(marker, id);
  } catch (error) {
    // The flags, the limits or the provided files are at fault, and another try would end in the same way.
    const isOfTheCases = error instanceof GraderError && ['no-runner', 'bad-input'].includes(error.code);
    if (isOfTheCases) return giveUp(worker, id, error.message);
    await journal.save();
    throw error;
  }
  await removeIfPresent(store.bucket, journalKey(id));
  await worker.askForSummary(id.run);
}

async function bringUpToDate(marker: Marker, id: StudentId): Promise<void> {
  await chooseAttempt(marker, id);
  await markStudent(marker, id);

  const [run, student] = await allDone([marker.exams(id.run), readStudent(marker.store.bucket, id)]);
  if (!run || !student || student.record.unreadable) return;
  if (student.record.fault !== undefined) throw new RunnerFailed(student.record.fault);
  if (needsHints(student.record, run.record)) await hintStudent(marker, id.run, student.record, run.exam);
}
