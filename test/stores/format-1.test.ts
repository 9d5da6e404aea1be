import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, it } from 'vitest';
import { boggleGrader, folderOf } from '../support/command.ts';
import { report } from '../support/exam.ts';

const fixture = (name: string) => readFileSync(new URL(`format-1/${name}`, import.meta.url), 'utf8');

/** Restores a store from its dump, and gives a way to read what a command prints of it. */
function restored(dump: string) {
  const cwd = folderOf();
  new Libsql(join(cwd, 'store.sqlite')).exec(fixture(dump));
  return async (...args: string[]) => (await boggleGrader([...args, '--data', '.'], { cwd })).stdout;
}

it('opens a store in format 1 whole: its rows, results, marks and unfinished work', async () => {
  const output = restored('pairs-and-marks.sql');

  expect(await output('show', 'later', '.')).toBe(report);
  // Its dictionary is LAP, ACTOR and MASH.
  expect(JSON.parse(await output('results', 'pairs', '--format', 'json'))).toMatchObject([
    { path: 'Zoë + Li', status: 'graded', score: 3, bestScore: 4 },
    { path: 'half', status: 'waiting' },
  ]);
  expect(await output('show', 'pairs', 'Zoë + Li')).toMatch(/Total score: 3\.\n$/);
  expect(JSON.parse(await output('marks', 'class', '--format', 'json'))).toMatchObject([
    { student: 'no-diagonals', earned: 0, mark: 75 },
    { student: 'right', earned: 100, mark: 100 },
  ]);
});

// The two text files are what the release that wrote the store printed of it.
it('prints the rows and marks of a marked run in format 1 as its own release did, with only new fields', async () => {
  const output = restored('marked-run.sql');
  const marks = JSON.parse(await output('marks', 'exam', '--format', 'json'));
  const releasedFields = marks.map(
    ({ parts: _p, review: _r, similar: _s, replacedByHand: _h, hints: _i, ...rest }) => rest,
  );
  expect(`${JSON.stringify(releasedFields, null, 2)}\n`).toBe(fixture('marked-run.marks.txt'));
  expect(await output('results', 'exam', '--format', 'json')).toBe(fixture('marked-run.rows.txt'));
});
