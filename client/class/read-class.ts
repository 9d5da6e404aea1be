import { GraderError } from '../../engine/grader-error.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { historyOf, revisionOf } from '../../pipeline/mark/decisions/revision.ts';
import { MOST_ROUNDS } from '../../pipeline/mark/mark-student.ts';
import type { Store } from '../../pipeline/stores.ts';
import { checkTexts } from '../check-options.ts';
import { lookAtInbox, readingNotices } from '../inbox/look-at-inbox.ts';
import { checkStudent, onlyStudentCalled } from '../marks/hand-back.ts';
import { mayChange } from '../marks/marks.ts';
import { type Operation, withStore } from '../operation.ts';
import type { ClassIndex, IndexedStudent } from './class-index/class-index.ts';
import { currentIndex } from './class-index/current-index.ts';
import type { RememberedIndexes } from './class-index/remembered-indexes.ts';
import { readSomeStudents } from './class-index/some-students.ts';
import { readWholeClass, searchIn } from './class-index/whole-class.ts';
import type { ListedStudent, StudentInDetail } from './listed-student.ts';

/** One call about a class. */
export interface ClassRequest {
  readonly operation: Operation;
  readonly run: string;
  readonly indexes: RememberedIndexes;
}

const NOT_SETTLED = 'These marks may still change, since the stack has not finished with the class.';

async function withIndex<T>(
  { operation, run, indexes }: ClassRequest,
  about: 'the class' | 'one student',
  use: (index: ClassIndex, store: Store) => Promise<T>,
): Promise<T> {
  checkTexts({ run });
  // A confirmed mark does not depend on the backlog, which may be another run's 100,000 pairs.
  return withStore(operation, { catchUp: false }, async ({ store, reporter }) => {
    const index = await currentIndex(store, run, { index: indexes.get(run) });
    indexes.set(run, index);
    const answer = await use(index, store);
    const inbox = index.fromInbox && answer !== undefined && (await lookAtInbox(store, run));
    if (inbox) reporter.closeWith(...mayChange(inbox, about === 'the class', NOT_SETTLED));
    if (inbox && about === 'the class') reporter.closeWith(...readingNotices(inbox.lastReading));
    return answer;
  });
}

export function students(request: ClassRequest): Promise<ListedStudent[]> {
  return withIndex(request, 'the class', async (index) => index.students.map(({ listed }) => listed));
}

/** An index is replaced whenever anything changes, so the class that it was made with holds for as long as it does. */
const wholeClasses = new WeakMap<ClassIndex, MarkedRun>();

export function classInDetail(request: ClassRequest): Promise<MarkedRun> {
  return withIndex(request, 'the class', async (index, store) => {
    const known = wholeClasses.get(index);
    if (known) return known;
    const whole = await readWholeClass(store, request.run, [searchIn(index)]);
    request.indexes.set(request.run, whole.index);
    wholeClasses.set(whole.index, whole.marked);
    return whole.marked;
  });
}

export async function studentInDetail(request: ClassRequest, who: string): Promise<StudentInDetail> {
  checkTexts({ student: who });
  checkStudent(who);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const found = await withIndex(request, 'one student', (index, store) => readDetail(store, request.run, index, who));
    if (found) return found;
  }
  throw new GraderError('conflict', `The run "${request.run}" keeps changing. Try again in a moment.`);
}

/** Undefined if new work has come since the index was checked. */
async function readDetail(
  store: Store,
  run: string,
  index: ClassIndex,
  who: string,
): Promise<StudentInDetail | undefined> {
  const own = studentCalled(who, index);
  const shown = new Set([own.listed.student, ...own.listed.similar.map(({ student }) => student)]);
  const wanted = index.students.filter(({ listed }) => shown.has(listed.student));
  const found = await readSomeStudents(store, run, index, wanted);
  const record = found?.records.get(own.folder);
  const student = found?.marked.students.find((each) => each.student === own.listed.student);
  if (!found || !record || !student) return undefined;
  return {
    run: { ...found.marked, students: found.marked.students.filter((each) => shown.has(each.student)) },
    student,
    revision: revisionOf(record, student),
    history: historyOf(record, student.student),
  };
}

function studentCalled(name: string, { students }: ClassIndex): IndexedStudent {
  const named = students.map((record) => ({ displayName: record.listed.student, record }));
  return onlyStudentCalled(name, named).record;
}
