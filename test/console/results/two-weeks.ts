import { join } from 'node:path';
import { fakeClass } from '../../client/marks/fake-class.ts';
import { manyPairs } from '../../client/pairs/many-pairs.ts';
import { folderOf } from '../../support/command.ts';
import { board, pair, report } from '../../support/exam.ts';
import { serve } from '../serve.ts';

export const IMAGE = '<img src=x>';

/** A console with two runs of pairs. `many` more pairs are in the first. */
export async function twoWeeks(many = 0) {
  const cwd = folderOf();
  const store = await fakeClass(join(cwd, '.boggle-grader'));
  const both = {
    ...pair(IMAGE),
    [`${IMAGE}/output.txt`]: report.replace('Invalid word: DOT.', 'Valid word: DOT, score: 1.'),
  };
  const ragged = { ...pair('ragged'), 'ragged/board.txt': board.replace('IhAm', 'IhA') };
  await store.client.grade(folderOf({ ...both, ...ragged, ...pair('=1+1', 'lap'), ...manyPairs(many) }), {
    run: 'week1',
  });
  await store.client.grade(folderOf({ ...both, ...pair('=1+1', 'actor'), ...pair('José 李') }), { run: 'week2' });
  return { ...store, cwd, served: await serve(cwd) };
}

export const counting = (upTo: string) =>
  `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${upTo})`;

export const ENDLESS = `${counting('i + 1')} SELECT count(*) FROM n`;
