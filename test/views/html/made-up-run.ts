// Artificial submissions, graded by the real engine.

import { check, type Result, readBoard, readDictionary, readWords, seededRandom } from '../../../engine/index.ts';
import type { Row } from '../../../pipeline/row.ts';
import { resultsPage } from './pages.ts';

export type Submission = { row: Row; result?: Result };

type Game = { rules?: object; dictionary?: string };

export const rowOf = (path: string, rest: Partial<Row>): Row => ({
  run: 'practice',
  path,
  status: 'graded',
  score: 0,
  valid: 0,
  invalid: 0,
  warnings: 0,
  message: '',
  inputs: {},
  outputs: {},
  updatedAt: '2026-03-02T12:00:00Z',
  ...rest,
});

export function submissionOf(path: string, words: string, board = 'bsPL\nIhAm\nrceD\nnOTf\n', game?: Game): Submission {
  const checked = check(
    readBoard(board),
    readWords(words),
    game?.dictionary === undefined ? undefined : readDictionary(game.dictionary),
    { rules: game?.rules },
  );
  const rulesDigest = game?.rules && JSON.stringify(game);
  return {
    row: rowOf(path, { status: checked.status, ...checked.totals, reasons: checked.reasons, rulesDigest }),
    result: checked.result(),
  };
}

const pool = `lap is made actor mashed toecaps non dot game shame chased rich corn torch lame palm shade teams chapel
  crib iron spade echo dame maple pace metric birch cored fetch deed lamp`.split(/\s+/);

/** `case-0001` onwards, each with about 20 words. One in 200 is waiting. */
export function* madeUpRun(count: number): Generator<Submission> {
  const random = seededRandom(1);
  for (let i = 1; i <= count; i++) {
    const path = `case-${String(i).padStart(4, '0')}`;
    const keenness = 0.35 + 0.5 * random();
    if (i % 200 === 0) yield { row: rowOf(path, { status: 'waiting', message: 'words.txt is missing.' }) };
    else yield submissionOf(path, ['lap', ...pool.slice(1).filter(() => random() < keenness)].join('\n'));
  }
}

export async function pageOf(submissions: Iterable<Submission>, run = 'practice') {
  async function* stream() {
    yield* submissions;
  }
  let page = '';
  for await (const piece of resultsPage(run, stream())) page += piece;
  return page;
}
