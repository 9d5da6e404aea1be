import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { type Notice, openClient } from '../../../client/index.ts';
import { digestOf } from '../../../pipeline/digest.ts';
import { openEmbeddedStore } from '../../../stores/embedded/embedded-store.ts';
import { folderOf, writeFiles } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { bytes } from '../../support/stores.ts';
import { lastingFolder, weeks } from './term.ts';

const folder = lastingFolder();
writeFiles(folder, { ...weeks, 'own.txt': 'a file of this test' });
const client = await openClient({ data: join(folder, 'data') });
afterAll(() => client.close());
await client.grade(join(folder, 'week1'));

const own = join(folder, 'own.txt');
const made = join(folder, 'made');
const endless = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';

async function clientWith(files: Record<string, string>) {
  const data = folderOf();
  const other = await openClient({ data });
  onTestFinished(() => other.close());
  await other.grade(folderOf(files), { run: 'r' });
  return { data, other };
}

it('has each word of a pair, with its line, verdict, score and reason', async () => {
  expect(await client.query("SELECT * FROM words WHERE path = 'ann'")).toEqual([
    { run: 'week1', path: 'ann', line: 1, word: 'LAP', valid: 1, score: 1, reason: null },
    { run: 'week1', path: 'ann', line: 2, word: 'ACTOR', valid: 1, score: 2, reason: null },
    { run: 'week1', path: 'ann', line: 3, word: 'IS', valid: 0, score: 0, reason: 'too-short' },
  ]);
});

it('gives a pair that is not graded no totals', async () => {
  const rows = await client.query("SELECT score, valid, invalid FROM submissions WHERE path = 'dee'");
  expect(rows).toEqual([{ score: null, valid: null, invalid: null }]);
});

it('answers a subquery that is run for each row', async () => {
  const sql = `SELECT path FROM submissions s
    WHERE NOT EXISTS (SELECT 1 FROM words w WHERE w.run = s.run AND w.path = s.path AND w.valid) ORDER BY path`;
  expect(await client.query(sql)).toEqual([{ path: 'cy' }, { path: 'dee' }]);
});

it('loses no row of a list that fills several batches and pages', async () => {
  const { other } = await clientWith(pair('a', 'lap\nis\n'.repeat(3333)));
  const lines = (await other.query('SELECT line FROM words ORDER BY line DESC')).map(({ line }) => line);
  expect(lines).toEqual(Array.from({ length: 6666 }, (_, index) => 6666 - index));
});

it.each([
  ['in capitals or quotes', 'SELECT sum("SCORE") AS n FROM [Words]', 8],
  ['through a star', 'SELECT count(*) AS n FROM (SELECT DISTINCT /* 1 */ * FROM words)', 7],
  ['through a star after a comment', 'SELECT count(*) AS n FROM (SELECT DISTINCT -- 1\n * FROM words)', 7],
  ['in a natural join', 'SELECT count(*) AS n FROM words NATURAL JOIN words AS again', 4],
  ['through IN', "SELECT ('week1', 'ann', 3, 'IS', 0, 0, 'too-short') IN words AS n", 1],
])('fills in a column that is read %s', async (_, sql, n) => {
  expect(await client.query(sql)).toEqual([{ n }]);
});

it.each([
  'DELETE FROM words',
  'with doomed as (select 1) delete from words',
  "WITH x AS (SELECT 1) INSERT INTO words (run) SELECT 'a' RETURNING run",
  '/* harmless */ UPDATE submissions SET score = 100',
  'REPLACE INTO words (run) VALUES (1)',
  'DROP TABLE words',
  'CREATE TEMP TABLE mine AS SELECT 1',
  'PRAGMA query_only = OFF',
  'BEGIN',
  `VACUUM INTO '${made}'`,
  `ATTACH '${made}' AS other`,
  `SELECT load_extension('${made}')`,
  `SELECT writefile('${made}', 'text')`,
  `SELECT "WriteFile" /* */ ('${made}', 'text')`,
  `SELECT readfile('${own}')`,
  `WITH x AS (SELECT readfile('${own}') AS text) SELECT * FROM x`,
  `SELECT sum(1) OVER w WINDOW w AS (ORDER BY writefile('${made}', 'text'))`,
  `SELECT * FROM json_each(writefile('${made}', 'text'))`,
  `SELECT * FROM fsdir('${own}')`,
  `SELECT sha3_query('SELECT writefile(''${made}'', 1)')`,
  "SELECT fts3_tokenizer('simple')",
  'SELECT * FROM sqlite_dbpage',
])('refuses statement %#, which is more than a reading of the tables', async (sql) => {
  await expect(client.query(sql), sql).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining('is refused'),
  });
  expect(readdirSync(folder)).not.toContain('made');
});

it('refuses a second statement, but takes comments and semicolons around the one', async () => {
  await expect(client.query("SELECT ';' ; /* ; */ DELETE FROM words")).rejects.toThrow(/one statement.*DELETE FROM/);
  await expect(client.query('SELECT 1\0; DELETE FROM words')).rejects.toThrow(/null character/);
  expect(await client.query("-- é\n; SELECT 'é; DELETE' AS text ;; -- done\n/* open")).toEqual([{ text: 'é; DELETE' }]);
});

it.each([
  ['SELECT * FROM student', 'no such table: student. Did you mean "students"?'],
  ['SELECT * FROM marks_of_the_class', 'The tables are submissions, words, students'],
  ['SELECT w.reasons FROM words w', 'no such column: w.reasons. Did you mean "reason"?'],
  ['SELECT mark FROM submissions', 'It is a column of students.'],
  ['SELECT * FROM words WHERE run = "midterm"', "Text goes in 'single quotes'."],
  ['SELEC 1', 'near "SELEC": syntax error'],
  ['SELECT abs(-9223372036854775807 - 1)', 'integer overflow'],
  [' ; -- nothing', 'The SQL is empty.'],
  [undefined, 'Give the SQL'],
])('says what is wrong with %s', async (sql, message) => {
  await expect(client.query(sql)).rejects.toMatchObject({ code: 'usage', message: expect.stringContaining(message) });
});

it('keeps every column and every value, in forms that JSON can hold', async () => {
  const sql = `SELECT 1 AS a, 2 AS a, 9007199254740991 AS safe, 9007199254740993 AS big, 0.1 + 0.2 AS sum, 1e999 AS huge,
    x'00ff' AS blob, CAST(x'41ff' AS TEXT) AS broken, 'a' || char(0) || 'b' AS nul, '' AS empty, 3 AS __proto__`;
  const [row] = await client.query(sql);
  expect(JSON.stringify(row)).toBe(
    '{"a":1,"a:1":2,"safe":9007199254740991,"big":"9007199254740993","sum":0.30000000000000004,"huge":"Infinity",' +
      '"blob":"00FF","broken":"A\ufffd","nul":"a\\u0000b","empty":"","__proto__":3}',
  );
});

it('works out each value once', async () => {
  const sql = `${endless} SELECT iif(random() > 0, 'text', x'ff') AS value FROM n LIMIT 200`;
  expect(new Set((await client.query(sql)).map(({ value }) => value))).toEqual(new Set(['text', 'FF']));
});

it('stops an endless answer at the signal, and can be asked again', async () => {
  const stop = new AbortController();
  async function read({ pages }) {
    for await (const _ of pages) stop.abort();
  }
  const reading = client.streamQuery(`${endless} SELECT i FROM n`, read, { signal: stop.signal });
  await expect(reading).rejects.toMatchObject({ code: 'aborted' });
  expect(await client.query('SELECT count(*) AS n FROM words')).toEqual([{ n: 7 }]);
});

it('answers beside another query and a grading', async () => {
  const { other } = await clientWith(pair('a'));
  const count = () => other.query("SELECT count(*) AS n FROM words WHERE run = 'r'");
  const [first, , second] = await Promise.all([count(), other.grade(join(folder, 'week2')), count()]);
  expect([first, second]).toEqual([[{ n: 9 }], [{ n: 9 }]]);
});

it('leaves the embedded store as it was, with nothing beside it', async () => {
  const data = join(folder, 'data');
  const contents = () => readdirSync(data).map((name) => [name, digestOf(readFileSync(join(data, name)))]);
  const before = contents();
  await client.query('SELECT * FROM words, students');
  expect(contents()).toEqual(before);
});

it('makes no store where there is none, and says that it is empty', async () => {
  const empty = folderOf();
  const other = await openClient({ data: join(empty, 'data') });
  const notices: Notice[] = [];
  expect(await other.query('SELECT * FROM words', { onNotice: (notice) => notices.push(notice) })).toEqual([]);
  expect([readdirSync(empty), notices]).toMatchObject([[], [{ message: expect.stringContaining('no runs') }]]);
  await expect(other.query('SELECT * FROM words', { run: 'typo' })).rejects.toMatchObject({ code: 'not-found' });
});

it('names the first ten results that do not match their rows, counts the rest, and answers from the others', async () => {
  const paths = Array.from({ length: 13 }, (_, index) => `p${index}`);
  const { data, other } = await clientWith(Object.assign({}, ...paths.map((path) => pair(path, 'lap'))));
  const store = await openEmbeddedStore(data);
  for (const path of paths.slice(1)) await store.bucket.put(`results/r/${path}/result.json`, bytes('{'));
  store.close();

  const notices: Notice[] = [];
  const sql = 'SELECT count(*) AS pairs, count(word) AS words FROM submissions LEFT JOIN words USING (run, path)';
  expect(await other.query(sql, { onNotice: (notice) => notices.push(notice) })).toEqual([{ pairs: 13, words: 1 }]);
  expect(notices.map(({ level }) => level)).toEqual(new Array(11).fill('error'));
  expect(notices[0].message).toMatch(/words lacks p1 of the run r\./);
  expect(notices[10].message).toMatch(/^2 more files/);
});

it('keeps an earlier export whole when a later one is stopped', async () => {
  const tables = folderOf({ 'words.jsonl': 'old' });
  const stop = new AbortController();
  const { other } = await clientWith(pair('a', 'lap\n'.repeat(1500)));
  const stopped = other.exportTables(tables, { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(stopped).rejects.toMatchObject({ code: 'aborted' });
  expect(readdirSync(tables).map((name) => readFileSync(join(tables, name), 'utf8'))).toEqual(['old']);
  expect(await other.exportTables(tables)).toMatchObject({ submissions: 1, words: 1500, students: 0 });
  await expect(other.exportTables(own)).rejects.toMatchObject({ code: 'cannot-write' });
});
