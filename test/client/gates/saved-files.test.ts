import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, it } from 'vitest';
import { openClient } from '../../../client/index.ts';
import { folderOf, root } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { fileOf, sampleRuns } from './sample-runs.ts';

const noDifferences = { added: [], removed: [], changed: [] };

it.each(['json', 'jsonl'])("reads %s as it was printed, and as PowerShell's > saves it", async (format) => {
  const { client, grade, rowsAs } = await sampleRuns();
  await grade('a', { ...pair('Zoë'), ...pair('李') });
  const text = await rowsAs('a', format);
  const utf16 = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');

  for (const content of [text, `\ufeff${text}`, utf16]) {
    expect(await client.diff(fileOf(content), 'a')).toMatchObject({ ...noDifferences, unchanged: 2 });
  }
});

it("finds no difference between the first release's files and its store, even once that is regraded", async () => {
  const fixture = (name: string) => join(root, 'test/stores/format-1', name);
  const data = folderOf();
  new Libsql(join(data, 'store.sqlite')).exec(readFileSync(fixture('marked-run.sql'), 'utf8'));
  const client = await openClient({ data });
  await client.regrade('exam');

  expect(await client.diff(fixture('marked-run.rows.txt'), 'exam')).toMatchObject({ kind: 'pairs', ...noDifferences });
  expect(await client.diff(fixture('marked-run.marks.txt'), 'exam')).toMatchObject({
    kind: 'students',
    ...noDifferences,
  });
});

it('compares two files with no store, and takes an empty list for either kind', async () => {
  const { grade, rowsAs } = await sampleRuns();
  await grade('a', pair('one'));
  const data = join(folderOf(), 'none');
  const client = await openClient({ data });

  expect(await client.diff(fileOf('[]'), fileOf(await rowsAs('a')))).toMatchObject({ kind: 'pairs', added: ['one'] });
  expect(await client.diff(fileOf('[]'), fileOf('[]'))).toEqual({ kind: 'pairs', ...noDifferences, unchanged: 0 });
  expect(existsSync(data)).toBe(false);
});

it.each([
  ['an empty file', () => '', /saved\.json: it is empty/],
  ['a table', () => 'PATH  STATUS\none   graded\n', /saved\.json:1: this is neither the start of a JSON list/],
  ['JUnit', () => '<?xml version="1.0"?>\n<testsuites/>', /saved\.json: This is an XML document/],
  ['a list that is cut short', (row) => `[\n${row},\n${row.slice(0, 30)}`, /saved\.json:3: this is not JSON/],
  ['a line that is cut short', (row) => `${row}\n\n${row.slice(0, 30)}`, /saved\.json:3: /],
  ['two files joined', (row) => `${row}\n${row}\n`, /saved\.json:2: "one" is listed twice/],
  ['the list of runs', () => '[{"run":"a","graded":1}]', /entry 1: it is neither a pair nor a student/],
  ['a score in quotes', (row) => `[${row.replace('12', '"12"')}]`, /entry 1: its field "score" has a wrong value/],
  ['a student among pairs', (row) => `${row}\n{"student":"ann"}`, /saved\.json:2: its field "run" is missing/],
])('refuses %s, and names the place and the cause', async (_name, contentOf, message) => {
  const { client, grade, rowsAs } = await sampleRuns();
  await grade('a', pair('one'));
  const file = fileOf(contentOf((await rowsAs('a', 'jsonl')).trim()));

  await expect(client.diff(file, 'a')).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringMatching(message),
  });
});
