// Seeded schedules of one submission, whose files and whose run's files change while it is graded.

import { isDeepStrictEqual } from 'node:util';
import type * as Pipeline from '../../../pipeline/run-job.ts';
import type { Stores } from '../../../pipeline/stores.ts';
import { board, reportOf, scores } from '../../support/exam.ts';
import { memoryStore, textAt } from '../../support/stores.ts';
import { type Change, worldOf } from '../world.ts';

const assignments = {
  byLength: 'game: { points: length }',
  withWords: 'game: { dictionary: list.txt }',
  idle: 'scheme: skills',
  bad: 'gaem: 1',
};

const changes: Change[] = [
  ['a/words.txt', 'LAP'],
  ['a/words.txt', 'LAP'],
  ['a/words.txt', 'ACTOR'],
  ['a/words.txt', 'ACTOR'],
  ['a/words.txt', null],
  ['a/board.txt', board],
  ['a/board.txt', 'ragged\nrows\nhere!'],
  ['a/board.txt', null],
  ['a/output.txt', 'nonsense'],
  ['a/output.txt', null],
  ['dictionary.txt', 'LAP'],
  ['dictionary.txt', 'ACTOR'],
  ['dictionary.txt', null],
  ...[...Object.values(assignments), null].map((text): Change => ['assignment.yaml', text]),
];

/** Plays `count` schedules, and returns the first that ends wrongly. */
export async function play(pipeline: typeof Pipeline, count: number) {
  const store = await memoryStore();
  // The first assignment loads its reader, which would take an uncertain number of turns in a schedule.
  for (const text of Object.values(assignments)) {
    await store.change({ 'submissions/first/board.txt': board, 'submissions/first/assignment.yaml': text });
  }
  let failedRows = 0;
  for (let seed = 1; seed <= count; seed++) {
    const { actual, expected, failed } = await simulate(pipeline, store, seed);
    if (!isDeepStrictEqual(actual, expected)) return { broken: { seed, actual, expected }, failedRows };
    failedRows += Number(failed);
  }
  return { broken: undefined, failedRows };
}

/** Plays one schedule to the end, and returns what is stored beside what the rules say should be. */
async function simulate(pipeline: typeof Pipeline, stores: Stores, seed: number) {
  const world = worldOf(pipeline, stores, seed, { pairsOnly: true });
  const { run, files, random, pick } = world;

  // Half the schedules only swap two lists back and forth, which is where a skipped grading shows.
  const choices = random() < 0.5 ? changes.slice(0, 4) : changes;
  const toCome = [changes[5], changes[0], ...Array.from({ length: 2 + (seed % 5) }, () => pick(choices))];
  await world.play(toCome);

  const row = await stores.table.get({ run, path: 'a' });
  const json = await textAt(stores.bucket, `results/${run}/a/result.json`);
  const result = json && JSON.parse(json);
  const actual = {
    row: row && { status: row.status, score: row.score, output: row.output },
    json: result && { status: result.status, score: result.totals.score, output: result.output?.outcome },
    report: await textAt(stores.bucket, `results/${run}/a/report.txt`),
  };
  const expected = byTheRules(files);
  // A failed row is honest only if something did fail, and the submission still exists.
  const failed = row?.status === 'failed' && world.mayHaveFailed() && expected.row !== undefined;
  return { failed, actual: failed ? expected : actual, expected };
}

function byTheRules(files: Map<string, string>) {
  const [boardText, word, output] = ['board', 'words', 'output'].map((name) => files.get(`a/${name}.txt`));
  const nothing = { row: undefined, json: undefined, report: undefined };
  const plain = (status: string) => ({ status, score: 0, output: undefined });
  if (!boardText && !word && !output) return nothing;
  const assignment = files.get('assignment.yaml');
  if (boardText && assignment === assignments.bad)
    return { ...nothing, row: plain('rejected'), json: plain('rejected') };
  const lacksDictionary = assignment === assignments.withWords && !files.has('dictionary.txt');
  if (!boardText || !word || lacksDictionary) return { ...nothing, row: plain('waiting') };
  if (boardText !== board) return { ...nothing, row: plain('rejected'), json: plain('rejected') };
  const points = assignment === assignments.byLength ? word.length : scores[word];
  const score = (files.get('dictionary.txt') ?? word) === word ? points : 0;
  const graded = { status: 'graded', score, output: output && 'wrong' };
  const line = score > 0 ? `Valid word: ${word}, score: ${score}.` : `Invalid word: ${word}.`;
  return { row: graded, json: graded, report: reportOf([line], score) };
}
