// The export, as real DuckDB reads it.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openClient } from '../../../client/index.ts';
import { folderOf, root } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { answers, manual, openTerm, questions } from './term.ts';

const duckdb = join(process.env.BOGGLE_GRADER_TOOLS ?? join(root, '.ci/tools'), 'bin/duckdb');
const { folder, client } = await openTerm();
const counts = await client.exportTables(join(folder, 'tables'));

function ask(sql: string, cwd = folder) {
  const offline = 'SET autoinstall_known_extensions = false;';
  return JSON.parse(execFileSync(duckdb, ['-json', '-c', offline + sql], { cwd, encoding: 'utf8' }));
}

const views = Object.keys(counts)
  .map((table) => `CREATE VIEW ${table} AS FROM 'tables/${table}.jsonl';`)
  .join('');

it.each(questions)('answers "%s"', (title, sql) => {
  expect(ask(views + sql)).toEqual(answers[title]);
});

it("runs the manual's own example", () => {
  expect(ask(/^duckdb -c "(.*)"$/m.exec(manual)[1])).toEqual([
    { reason: 'too-short', words: 2 },
    { reason: 'cell-reused', words: 1 },
    { reason: 'letter-not-on-board', words: 1 },
  ]);
});

it('reads every row of every table, the empty ones too', () => {
  expect(counts).toMatchObject({ students: 12, trials: 5 * 3 + 6 * 24, hints: 0 });
  for (const [table, rows] of Object.entries(counts)) {
    expect(ask(`SELECT count(*) AS rows FROM 'tables/${table}.jsonl'`), table).toEqual([{ rows }]);
  }
});

it('reads odd names as they were written', async () => {
  const path = 'Zoë "O\'Neil" \\ 😀';
  const cwd = folderOf(pair(`odd/${path}`, 'lap'));
  const other = await openClient({ data: join(cwd, 'data') });
  await other.grade(join(cwd, 'odd'));
  await other.exportTables(cwd);
  await other.close();
  expect(ask("SELECT path, word FROM 'words.jsonl'", cwd)).toEqual([{ path, word: 'LAP' }]);
});
