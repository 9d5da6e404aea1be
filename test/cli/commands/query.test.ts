import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';

const endless = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';

async function graded() {
  const cwd = folderOf(pair('week/=ann', 'lap\nis\n'));
  await boggleGrader(['grade', 'week'], { cwd });
  return { cwd, query: (...args: string[]) => boggleGrader(['query', ...args], { cwd }) };
}

const query = (...args: string[]) => boggleGrader(['query', ...args], { cwd: folderOf() });

it('prints an answer as a table, as JSON, and as CSV in which text stays text', async () => {
  const { cwd, query } = await graded();
  const sql = 'SELECT path, word, -score AS lost, reason FROM words';
  expect(await query(sql)).toEqual({
    code: 0,
    stdout: 'path  word  lost  reason\n=ann  LAP     -1  NULL\n=ann  IS       0  too-short\n',
    stderr: '',
  });
  expect(JSON.parse((await query(sql, '--format', 'json')).stdout)).toEqual([
    { path: '=ann', word: 'LAP', lost: -1, reason: null },
    { path: '=ann', word: 'IS', lost: 0, reason: 'too-short' },
  ]);
  await query(sql, '--format', 'csv', '--out', 'words.csv');
  expect(readFileSync(join(cwd, 'words.csv'), 'utf8')).toBe(
    "\ufeffpath,word,lost,reason\r\n'=ann,LAP,-1,\r\n'=ann,IS,0,too-short\r\n",
  );
});

it('spells out escape codes in a table, keeps an empty column, and cuts a long text', async () => {
  const { stdout } = await query("SELECT char(27) || '[2J' AS \"a\x1b\", '' AS empty, hex(zeroblob(300)) AS long");
  expect(stdout).toBe(`a\\u001b    empty  long\n\\u001b[2J         ${'0'.repeat(500)}...\n`);
});

it.each([
  ['table', 'a\n(no rows)\n'],
  ['json', '[]\n'],
  ['csv', '\ufeffa\r\n'],
])('prints an empty answer as %s', async (format, stdout) => {
  expect(await query('SELECT 1 AS a WHERE 0', '--format', format)).toMatchObject({ code: 0, stdout });
});

it('joins the pages of a long answer into one JSON or CSV', async () => {
  const sql = `${endless} SELECT i FROM n LIMIT 10001`;
  const numbers = Array.from({ length: 10_001 }, (_, index) => index + 1);
  expect(JSON.parse((await query(sql, '--format', 'json')).stdout)).toEqual(numbers.map((i) => ({ i })));
  expect((await query(sql, '--format', 'csv')).stdout).toBe(`\ufeffi\r\n${numbers.join('\r\n')}\r\n`);
});

it('stops at Ctrl-C while SQLite is in an endless query', async () => {
  // The first page is printed, and the search for the next row never ends.
  const running = query(`${endless} SELECT i FROM n WHERE i <= 5000`, '--format', 'json');
  await once(running.child.stdout, 'data');
  running.child.kill('SIGINT');
  await running;
  expect(running.child.signalCode).toBe('SIGINT');
});

it("lists the contract's columns, and says whose scores a marked run holds", async () => {
  const tables = JSON.parse((await query('--schema', '--format', 'json')).stdout);
  const columns = Object.fromEntries(tables.map((table) => [table.name, table.columns.map(({ name }) => name)]));
  const contract = {
    submissions: 'run path status score valid invalid output',
    words: 'run path line word valid score reason',
    students: 'run student status mark earned late',
    trials: 'run student case_name outcome printed_total',
    skills: 'run student id',
    diagnoses: 'run student id',
  };
  for (const [table, names] of Object.entries(contract)) {
    expect(columns[table]).toEqual(expect.arrayContaining(names.split(' ')));
  }
  expect((await query('--schema')).stdout).toMatch(/^submissions: .*answer key.*\n {2}run +TEXT/);
});

it('exports one file per table, with one object per line', async () => {
  const { cwd, query } = await graded();
  expect(await query('--export', 'tables')).toMatchObject({ code: 0, stdout: '' });
  expect(readdirSync(join(cwd, 'tables'))).toHaveLength(10);
  expect(readFileSync(join(cwd, 'tables/words.jsonl'), 'utf8')).toBe(
    '{"run":"week","path":"=ann","line":1,"word":"LAP","valid":1,"score":1,"reason":null}\n' +
      '{"run":"week","path":"=ann","line":2,"word":"IS","valid":0,"score":0,"reason":"too-short"}\n',
  );
});

it.each([[[]], [['SELECT 1', '--schema']], [['--export', 'a', '--out', 'b']], [['DROP TABLE words']], [['SELECT x']]])(
  'exits with 2, and prints no answer, given %j',
  async (args) => {
    expect(await query(...args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(/^error: /) });
  },
);
