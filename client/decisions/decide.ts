import pMap from 'p-map';
import { GraderError } from '../../engine/grader-error.ts';
import { quote } from '../../engine/wording.ts';
import { undoOf } from '../../marking/marks/decisions/change.ts';
import type { HistoryEntry } from '../../marking/marks/decisions/history-entry.ts';
import { byName } from '../../marking/names.ts';
import { stampOf } from '../../pipeline/mark/decisions/file-changes.ts';
import { planDecision, planUndo } from '../../pipeline/mark/decisions/plan-change.ts';
import { historyOf } from '../../pipeline/mark/decisions/revision.ts';
import { checkTexts } from '../check-options.ts';
import { onlyStudentCalled } from '../marks/hand-back.ts';
import { type Operation, type Session, withStore } from '../operation.ts';
import { carryOut, type StudentPlan } from './carry-out.ts';
import type { Decided, DecideOptions, UndoOptions } from './decision-options.ts';
import { type Memory, type NamedRecord, type OpenClass, openClass, similarByFolder } from './open-class.ts';
import { decisionIn, personIn, studentsIn } from './read-options.ts';

export function decide(operation: Operation, run: string, options: DecideOptions, memory: Memory): Promise<Decided> {
  const given = studentsIn(options);
  const decision = decisionIn(options);
  const stamp = stampOf(personIn(options));

  return withClass(operation, run, memory, async (session, opened) => {
    const { store } = session;
    // A student who is named twice is decided once.
    const revisions = new Map(
      given.map(({ student, revision }) => [onlyStudentCalled(student, opened.students), revision]),
    );
    const similar = decision.checked ? await similarByFolder(store, run, memory) : undefined;
    async function planFor([student, revision]: [NamedRecord, string]): Promise<StudentPlan> {
      const seen = { revision, similar: similar?.get(student.record.folder) };
      return { student, plan: planDecision(await opened.subjectOf(student), decision, seen, stamp) };
    }
    const plans = await pMap(revisions, planFor, { concurrency: store.concurrency });
    return carryOut(session, opened, stamp.id, plans);
  });
}

export function undo(operation: Operation, run: string, options: UndoOptions, memory: Memory): Promise<Decided> {
  const { id, student: only } = options;
  checkTexts({ "decision's id": id });
  const stamp = stampOf(personIn(options));

  return withClass(operation, run, memory, async (session, opened) => {
    const students = only === undefined ? opened.students : [onlyStudentCalled(only, opened.students)];
    const found = students.flatMap((student) => {
      const history = student.record.history ?? [];
      const change = history.find((each) => each.id === id);
      return change ? [{ student, change, isUndone: undoOf(change, history) !== undefined }] : [];
    });
    if (found.length === 0) {
      throw new GraderError('not-found', `${only ?? `The run "${run}"`} has no decision with the id ${quote(id)}.`);
    }
    // That it was undone for some students earlier is no obstacle to undoing it for the rest.
    const standing = found.filter(({ isUndone }) => !isUndone);
    const plans = await pMap(
      standing.length > 0 ? standing : found,
      async ({ student, change }) => ({ student, plan: planUndo(await opened.subjectOf(student), change, stamp) }),
      { concurrency: session.store.concurrency },
    );
    return carryOut(session, opened, stamp.id, plans);
  });
}

export function history(operation: Operation, run: string, memory: Memory): Promise<HistoryEntry[]> {
  return withClass(operation, run, memory, async (_session, { students }) => {
    const inOrder = students.toSorted((a, b) => byName(a.displayName, b.displayName));
    return inOrder
      .flatMap(({ displayName, record }) => withOrderKept(historyOf(record, displayName)).toReversed())
      .sort((a, b) => b.time - a.time)
      .map(({ entry }) => entry);
  });
}

/** Two machines' clocks may differ, and a student's changes must still come in the order in which they were made. */
function withOrderKept(entries: readonly HistoryEntry[]): { entry: HistoryEntry; time: number }[] {
  let time = 0;
  return entries.map((entry) => {
    time = Math.max(time, Date.parse(entry.at));
    return { entry, time };
  });
}

function withClass<T>(
  operation: Operation,
  run: string,
  memory: Memory,
  use: (session: Session, opened: OpenClass) => Promise<T>,
): Promise<T> {
  checkTexts({ run });
  return withStore(operation, { catchUp: false }, async (session) =>
    use(session, await openClass(session.store, run, memory)),
  );
}
