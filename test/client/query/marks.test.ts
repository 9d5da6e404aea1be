import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { type Notice, openClient } from '../../../client/index.ts';
import { openEmbeddedStore } from '../../../stores/embedded/embedded-store.ts';
import { canMark, program, right } from '../../support/class.ts';
import { folderOf, writeFiles } from '../../support/command.ts';
import { bytes } from '../../support/stores.ts';
import { answers, manual, openTerm, questions } from './term.ts';

const term = canMark ? await openTerm() : undefined;

/** The term in a store of its own, with these objects replaced or, for null, removed. */
async function termWith(objects: Record<string, string | null> = {}) {
  const data = folderOf();
  cpSync(term.data, data, { recursive: true });
  const store = await openEmbeddedStore(data);
  for (const [key, text] of Object.entries(objects)) {
    await (text === null ? store.bucket.delete(key) : store.bucket.put(key, bytes(text)));
  }
  store.close();
  const client = await openClient({ data });
  onTestFinished(() => client.close());
  const notices: Notice[] = [];
  const ask = (sql: string, run?: string) => client.query(sql, { run, onNotice: (notice) => notices.push(notice) });
  return { client, ask, notices };
}

describe.runIf(canMark)('the manual', () => {
  it('asks the ten questions that have answers here', () => {
    expect(questions.map(([title]) => title)).toEqual(Object.keys(answers));
  });

  it.each(questions)('answers "%s"', async (title, sql) => {
    expect(await term.client.query(sql)).toEqual(answers[title]);
  });

  it('starts with a query that leaves nobody out of the mean', async () => {
    const [, sql] = /query "(SELECT.*)"/.exec(manual);
    const mean = expect.closeTo((100 + 33.33 + 66.67 + 20 + 90 + 0) / 6);
    const rows = await term.client.query(sql, { run: 'exam' });
    expect(rows.map(Object.values)).toEqual([['exam', 6, mean, expect.closeTo(50)]]);
  });

  it('lists every column, and defines it for Athena', async () => {
    const types = { TEXT: 'string', INTEGER: 'bigint', REAL: 'double' };
    const text = manual.replace(/\s+/g, ' ');
    for (const { name, columns } of await term.client.querySchema()) {
      const line = manual.split('\n').find((each) => each.startsWith(`| \`${name}\``));
      expect(line.split('|')[3].match(/\w+/g)).toEqual(columns.slice(1).map((column) => column.name));
      const defined = columns.map((column) => `\`${column.name}\` ${types[column.type]}`).join(', ');
      expect(text).toContain(`CREATE EXTERNAL TABLE \`${name}\` ( ${defined} )`);
      expect(text).toContain(`/boggle/${name}/'`);
    }
  });
});

describe.runIf(canMark)('the tables of a marked run', () => {
  it('hold what marks prints, with lateness, waivers, mending and hints', async () => {
    const { client, ask } = await termWith();
    const folder = folderOf();
    cpSync(join(term.folder, 'cases'), join(folder, 'cases'), { recursive: true });
    writeFiles(folder, {
      'cases/assignment.yaml': 'latePenalty: 10\nmendedCredit: 50\n',
      'late/gus/boggle.c': program('uses-a-struct'),
      'late/hal/boggle.c': right.replace('int total = 0;', 'int total = 0'),
      'late/ivy/boggle.c': program('wrong-score'),
    });
    await client.mark(join(folder, 'late'), { cases: join(folder, 'cases'), run: 'exam', late: true });
    const marks = await client.marks('exam');
    const each = (list: string, columns: (fact) => object) =>
      marks.flatMap((mark) => mark[list].map((fact) => ({ student: mark.student, ...columns(fact) })));

    expect(await ask('SELECT student, status, mark, earned, late, passed FROM students', 'exam')).toEqual(
      marks.map(({ student, status, mark, earned, late, passed }) => {
        return { student, status, mark, earned, late: Number(late), passed };
      }),
    );
    expect(await ask('SELECT student, kind, line FROM hints', 'exam')).toEqual(
      each('hints', ({ kind, line }) => ({ kind, line })),
    );
    expect(await ask('SELECT student, reason FROM reviews', 'exam')).toEqual(
      each('review', ({ reason }) => ({ reason })),
    );
    expect(await ask('SELECT student, other FROM similarities', 'exam')).toEqual(
      each('similar', ({ student }) => ({ other: student })),
    );
    expect(await ask('SELECT DISTINCT student, rule FROM violations')).toEqual([{ student: 'gus', rule: 'struct' }]);
    // Half of full marks, less a tenth. The mended program's output is not stored, so it has no path.
    expect(await ask("SELECT mark, mended FROM students WHERE student = 'hal'")).toEqual([{ mark: 45, mended: 1 }]);
    expect(await ask("SELECT sum(printed_total) AS sum, max(path) AS path FROM trials WHERE student = 'hal'")).toEqual([
      { sum: 16, path: null },
    ]);
  });

  it.each([
    ['damaged', '{"formatVersion":1}', /bob.json is damaged/],
    ['from a newer release', '{"formatVersion":9}', /newer boggle-grader/],
  ])('show a student whose record is %s as an error, and say so', async (_, record, why) => {
    const { ask, notices } = await termWith({ 'marking/exam/students/bob.json': record });
    expect(
      await ask("SELECT student, status, mark, message FROM students WHERE student < 'c' ORDER BY 1", 'exam'),
    ).toEqual([
      { student: 'ann', status: 'marked', mark: 100, message: null },
      { student: 'bob', status: 'error', mark: null, message: expect.stringMatching(why) },
    ]);
    expect(notices).toMatchObject([{ level: 'error', message: expect.stringMatching(why) }]);
  });

  it.each([
    ['damaged', 'not JSON'],
    ['missing', null],
  ])("show every student as an error when the run's record is %s", async (_, record) => {
    const { ask, notices } = await termWith({ 'marking/exam/run.json': record });
    expect(await ask('SELECT run, status, count(*) AS n, count(mark) AS marks FROM students GROUP BY 1, 2')).toEqual([
      { run: 'exam', status: 'error', n: 6, marks: 0 },
      { run: 'quiz', status: 'marked', n: 6, marks: 6 },
    ]);
    expect(notices).toMatchObject([{ level: 'error', message: expect.stringContaining('the run exam') }]);
  });

  it('are not read by a query of another run or table, even one that uses their name as a label', async () => {
    const { ask, notices } = await termWith({ 'marking/exam/run.json': 'not JSON' });
    expect(await ask('SELECT count(*) AS n FROM students', 'quiz')).toEqual([{ n: 6 }]);
    expect(await ask("SELECT count(*) AS students FROM submissions WHERE run = 'week2'")).toEqual([{ students: 3 }]);
    expect(notices).toEqual([]);
  });
});
