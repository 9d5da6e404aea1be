// Marks a class through the client's own orchestration, on a real embedded store, with a runner that runs nothing.
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { connect } from '../../../client/connection.ts';
import { type Notice, openClient } from '../../../client/index.ts';
import { mark } from '../../../client/marks/mark.ts';
import { reporterFor } from '../../../client/reporter.ts';
import { folderOf } from '../../support/command.ts';
import { board } from '../../support/exam.ts';
import { fakeRunner } from '../../support/fake-runner.ts';
import { collect, textAt } from '../../support/stores.ts';

export const casesOf = (words: Record<string, string>, files = {}) =>
  folderOf({
    ...Object.fromEntries(Object.keys(words).map((name) => [`${name}/board.txt`, board])),
    ...Object.fromEntries(Object.entries(words).map(([name, word]) => [`${name}/words.txt`, `${word}\n`])),
    ...files,
  });

export const twoCases = (files = {}) => casesOf({ one: 'LAP', two: 'ACTOR' }, files);

export const marksByName = (students) => Object.fromEntries(students.map(({ student, mark }) => [student, mark]));

/** Holds back whoever waits at it, until it is opened. */
export function gate() {
  let arrive = () => {};
  let open = () => {};
  const reached = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  function wait() {
    arrive();
    return opened;
  }
  return { wait, reached, open };
}

export async function fakeClass(data = join(folderOf(), 'data')) {
  const connection = await connect({ data });
  const store = await connection.open(true);
  const client = await openClient({ data });
  onTestFinished(() => store.close());

  async function markDownload(path: string, { runner = fakeRunner(), ...rest } = {}) {
    const cases = 'casesFrom' in rest ? undefined : twoCases();
    const notices: Notice[] = [];
    const options = { run: 'exam', cases, onNotice: (notice: Notice) => notices.push(notice), ...rest };
    const { run, students } = await mark(
      { connection, reporter: reporterFor(options) },
      path,
      options,
      async () => runner,
    );
    const said = notices.map(({ message }) => message).join('\n');
    return { run, students, marks: marksByName(students), ran: runner.ran.toSorted(), notices, said };
  }

  /** `programs` gives each student one of the fake runner's behaviours. */
  function markWith(programs: Record<string, string>, options = {}) {
    const files = Object.entries(programs).map(([name, program]) => [`${name}/boggle.c`, program]);
    return markDownload(folderOf(Object.fromEntries(files)), options);
  }

  const readJson = async (key: string) => JSON.parse((await textAt(store.bucket, key))!);

  /** Changes a stored object as another program might. */
  async function editJson(key: string, edit: (value) => void) {
    const value = await readJson(key);
    edit(value);
    await store.bucket.put(key, Buffer.from(JSON.stringify(value)));
  }

  return {
    data,
    store,
    client,
    mark: markWith,
    markDownload,
    marks: async () => marksByName(await client.marks('exam')),
    keys: async (prefix = '') => (await collect(store.bucket.list(prefix))).map(({ key }) => key),
    readJson,
    editJson,
  };
}

export const recordKey = (student: string) => `marking/exam/students/${student}.json`;
export const runKey = 'marking/exam/run.json';
