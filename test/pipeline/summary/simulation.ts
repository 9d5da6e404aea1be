// Seeded schedules of a whole run: a manifest, pairs, and boards that folders share, in any order.

import { isDeepStrictEqual } from 'node:util';
import { shuffle } from '../../../engine/index.ts';
import type * as Pipeline from '../../../pipeline/run-job.ts';
import type { Stores } from '../../../pipeline/stores.ts';
import { board, scores } from '../../support/exam.ts';
import { collect, memoryStore, textAt } from '../../support/stores.ts';
import { type Change, worldOf } from '../world.ts';

/** No word of these schedules can be traced on it. */
const otherBoard = 'QWYU\nGJKZ\nXVBN\nMISH\n';
const FOLDERS = ['.', 'a', 'g', 'g/b'];

const upload: Change[] = [
  ['manifest.json', '{"pairs":2}'],
  ['board.txt', board],
  ['a/words.txt', 'LAP'],
  ['g/b/words.txt', 'ACTOR'],
];

const corrections: Change[] = [
  ...[board, otherBoard, null].flatMap((text) => FOLDERS.map((path): Change => [fileIn(path, 'board.txt'), text])),
  ['a/words.txt', 'TOECAPS'],
  ['a/words.txt', 'LAP'],
  ['a/words.txt', null],
  ['g/b/words.txt', null],
  ['g/words.txt', 'MASHED'],
  ...['{"pairs":1}', '{"pairs":2}', '{"pairs":3}', '{"pairs":2,"uploading":true}', null].map(
    (text): Change => ['manifest.json', text],
  ),
];

function fileIn(path: string, name: string) {
  return path === '.' ? name : `${path}/${name}`;
}

/** Plays `count` schedules, and returns the first that ends wrongly. */
export async function play(pipeline: typeof Pipeline, count: number) {
  const store = await memoryStore();
  const seen = { ended: 0, unended: 0, failed: 0 };
  for (let seed = 1; seed <= count; seed++) {
    const { actual, expected, kind } = await simulate(pipeline, store, seed);
    if (!isDeepStrictEqual(actual, expected)) return { broken: { seed, actual, expected }, seen };
    seen[kind]++;
  }
  return { broken: undefined, seen };
}

async function simulate(pipeline: typeof Pipeline, stores: Stores, seed: number) {
  const world = worldOf(pipeline, stores, seed, { batchSize: 1 + (seed % 3) });
  const { run, files, history, written, announced } = world;
  const later = Array.from({ length: seed % 5 }, () => world.pick(corrections));
  await world.play([...shuffle(upload, world.random), ...later]);

  const rows = (await collect(stores.table.query(run))).map(({ path, status, score }) => ({ path, status, score }));
  const text = await textAt(stores.bucket, `summaries/${run}.json`);
  const summary = text && JSON.parse(text);
  // A row may say `failed` only if something did fail.
  const failed = world.mayHaveFailed() ? rows.filter((row) => row.status === 'failed') : [];
  const rightRows = rowsByTheRules(files).map((row) => failed.find(({ path }) => path === row.path) ?? row);

  const early = written.filter(({ summary, after }) => {
    if (summary.counts.failed > 0) return !world.mayHaveFailed();
    const wasTrueOf = (then) => isDeepStrictEqual(essenceOf(summary), summaryByTheRules(then, rowsByTheRules(then)));
    return !history.slice(0, after).some(wasTrueOf);
  });
  const actual = {
    rows,
    summary: essenceOf(summary),
    early,
    isAnnounced: !summary || announced.some((each) => isDeepStrictEqual(each, summary)),
    note: await stores.bucket.head(`unsummarised/${run}`),
  };
  const expected = {
    rows: rightRows,
    summary: summaryByTheRules(files, rightRows),
    early: [],
    isAnnounced: true,
    note: undefined,
  };
  if (failed.length > 0) return { actual, expected, kind: 'failed' };
  return { actual, expected, kind: summary ? 'ended' : 'unended' };
}

const essenceOf = (summary) => summary && { pairs: summary.pairs, counts: summary.counts, best: summary.scores?.max };

function rowsByTheRules(files: Map<string, string>) {
  const has = (path: string, name: string) => files.has(fileIn(path, name));
  const selfAndAbove = { '.': ['.'], a: ['a', '.'], g: ['g', '.'], 'g/b': ['g/b', 'g', '.'] };
  const boardFor = (path: string) => selfAndAbove[path].find((each) => has(each, 'board.txt'));
  const usedBoards = FOLDERS.filter((path) => has(path, 'words.txt')).map(boardFor);

  return FOLDERS.flatMap((path) => {
    const word = files.get(fileIn(path, 'words.txt'));
    if (!word && (!has(path, 'board.txt') || usedBoards.includes(path))) return [];
    if (!word || !boardFor(path)) return [{ path, status: 'waiting', score: 0 }];
    const isExamBoard = files.get(fileIn(boardFor(path), 'board.txt')) === board;
    return [{ path, status: 'graded', score: isExamBoard ? scores[word] : 0 }];
  });
}

function summaryByTheRules(files: Map<string, string>, rows: { status: string; score: number }[]) {
  const manifest = JSON.parse(files.get('manifest.json') ?? 'null');
  const having = (status: string) => rows.filter((row) => row.status === status);
  const [graded, waiting, failed] = ['graded', 'waiting', 'failed'].map((status) => having(status).length);
  if (!manifest || manifest.uploading || graded + failed < manifest.pairs) return undefined;
  const best = graded > 0 ? Math.max(...having('graded').map((row) => row.score)) : undefined;
  return { pairs: graded + failed, counts: { graded, waiting, rejected: 0, failed }, best };
}
