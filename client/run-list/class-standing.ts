import { LRUCache } from 'lru-cache';
import pMap from 'p-map';
import type { RunRecord } from '../../marking/marks/run-record.ts';
import { runFolder } from '../../pipeline/keys.ts';
import { listVersions } from '../../pipeline/list-files.ts';
import { readRun, readStudent, type Saved, studentsFolder } from '../../pipeline/mark/stored/records.ts';
import { isUnfinished } from '../../pipeline/mark/what-holds.ts';
import type { Store } from '../../pipeline/stores.ts';
import { type InboxState, lookAtInbox, refusalOf, whatTheClassLacks } from '../inbox/look-at-inbox.ts';
import { mayMark } from '../uploading/stack-features.ts';
import { filesWaiting, type RunStanding } from './run-standing.ts';

/** Undefined for a run that is no class. */
export async function standingOfClass(store: Store, name: string): Promise<RunStanding | undefined> {
  const run = await readRun(store.bucket, name);
  if (run?.record.fromInbox) return standingOfInbox(await lookAtInbox(store, name));
  const students = [...(await listVersions(store.bucket, studentsFolder(name)))].filter(([key]) =>
    key.endsWith('.json'),
  );
  if (run) return standingOfStudents(store, name, run, students);

  const mayBeOfTheStack = mayMark(store) && (students.length > 0 || !(await holdsAny(store, 'submissions', name)));
  const inbox = mayBeOfTheStack ? await lookAtInbox(store, name) : undefined;
  if (inbox) return standingOfInbox(inbox);
  if (students.length > 0) return { kind: 'class', state: 'unfinished', total: students.length, done: 0, problems: 0 };
  return mayBeOfTheStack && (await holdsAny(store, 'links', name)) ? standingOfInbox(undefined) : undefined;
}

async function holdsAny({ bucket }: Store, prefix: 'submissions' | 'links', run: string): Promise<boolean> {
  for await (const _ of bucket.list(runFolder(prefix, run))) return true;
  return false;
}

function standingOfInbox(inbox: InboxState | undefined): RunStanding {
  const ofTheStack = { kind: 'class', isMarkedByStack: true, total: inbox?.students ?? 0, problems: 0 } as const;
  if (!inbox) return { ...ofTheStack, state: 'waiting', message: 'Its inbox is empty.' };
  const { summary, students, unmarked, reading, hasCasesZip } = inbox;
  if (summary) {
    return {
      ...ofTheStack,
      state: 'finished',
      done: students,
      problems: summary.errors + (summary.statuses.error ?? 0),
    };
  }
  const message = whatTheClassLacks(inbox).join('\n');
  const needsSomebody = !hasCasesZip || refusalOf(inbox) !== undefined || (reading && students === 0);
  if (needsSomebody) return { ...ofTheStack, state: 'waiting', message };
  // Before the inbox is read, everyone would count as done.
  const done = reading || unmarked.length > 0 ? Math.max(0, students - unmarked.length) : undefined;
  return { ...ofTheStack, state: 'working', done };
}

type StudentsState = 'marked' | 'unmarked' | 'error';

/** By the versions of the run's record and the student's. Equal versions are equal bytes, in whichever store. */
const knownStates = new LRUCache<string, StudentsState>({ max: 50_000 });

const MOST_RECORDS_READ = 200;

async function standingOfStudents(
  store: Store,
  name: string,
  run: Saved<RunRecord>,
  students: readonly (readonly [key: string, version: string])[],
): Promise<RunStanding> {
  let recordsRead = 0;

  async function stateOf([key, version]: readonly [string, string]): Promise<StudentsState | undefined> {
    const known = knownStates.get(`${run.version}/${version}`);
    if (known || recordsRead >= MOST_RECORDS_READ) return known;
    recordsRead++;
    const folder = key.slice(studentsFolder(name).length, -'.json'.length);
    const student = await readStudent(store.bucket, { run: name, folder });
    if (!student) return undefined;
    const { record } = student;
    let state: StudentsState = 'marked';
    if (record.fault !== undefined || record.unreadable) state = 'error';
    else if (isUnfinished(record, run.record)) state = 'unmarked';
    knownStates.set(`${run.version}/${student.version}`, state);
    return state;
  }

  const states = await pMap(students, stateOf, { concurrency: store.concurrency });
  const count = (state: StudentsState): number => states.filter((each) => each === state).length;
  const ofTheClass = { kind: 'class', total: students.length, problems: count('error') } as const;
  if (states.includes(undefined)) return { ...ofTheClass, state: 'counting' };
  const done = students.length - count('unmarked');
  const waiting = filesWaiting(store, name);
  if (done === students.length && waiting === 0) return { ...ofTheClass, state: 'finished', done };
  return { ...ofTheClass, state: 'unfinished', done, filesWaiting: waiting };
}
