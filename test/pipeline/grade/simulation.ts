// A seeded world around the real pipeline: users change files, SQS duplicates and reorders, calls fail, workers crash.

import { setImmediate as tick } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { seededRandom } from '../../../engine/index.ts';
import { cacheDictionaries } from '../../../pipeline/grade/dictionaries.ts';
import { jobFor } from '../../../pipeline/job.ts';
import type * as Pipeline from '../../../pipeline/run-job.ts';
import type { Stores } from '../../../pipeline/stores.ts';
import { board, reportOf, scores } from '../../support/exam.ts';
import { memoryStore, textAt } from '../../support/stores.ts';

const WORKERS = 3;
const DELIVERIES = 2;

const assignments = {
  byLength: 'game: { points: length }',
  withWords: 'game: { dictionary: list.txt }',
  idle: 'scheme: skills',
  bad: 'gaem: 1',
};

const changes: [string, string | null][] = [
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
  ...[...Object.values(assignments), null].map((text): [string, string | null] => ['assignment.yaml', text]),
];

type Message = { key: string; deliveries: number; hiddenUntilEnded: Running[] };
type Running = { message: Message; speed: number; calls: (() => void)[]; ended: boolean };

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
  const random = seededRandom(seed);
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const faultRate = pick([0, 0.01, 0.04]);
  const run = `seed-${seed}`;
  const files = new Map<string, string>();
  const queue: Message[] = [];
  const running = new Set<Running>();
  let faults = 0;

  function send(key: string) {
    do queue.push({ key, deliveries: 0, hiddenUntilEnded: [] });
    while (random() < 0.15);
  }

  async function change([name, text]: [string, string | null]) {
    const key = `submissions/${run}/${name}`;
    await (text === null ? stores.bucket.delete(key) : stores.bucket.put(key, Buffer.from(text)));
    text === null ? files.delete(name) : files.set(name, text);
    send(key);
  }

  function end(worker: Running, succeeded: boolean) {
    if (worker.ended) return;
    worker.ended = true;
    running.delete(worker);
    // The assumption that the docs state: the visibility timeout outlasts every worker.
    if (!succeeded) queue.push({ ...worker.message, hiddenUntilEnded: [...running] });
  }

  /** Each call waits for its turn. A failed call may still have taken effect. */
  const gated = <T extends object>(worker: Running, service: T): T =>
    new Proxy(service, {
      get: (target, name) =>
        name === 'list'
          ? target[name]
          : async (...args) => {
              await new Promise<void>((resolve) => worker.calls.push(resolve));
              const fails = random() < faultRate;
              const result = fails && random() < 0.5 ? undefined : await target[name](...args);
              if (!fails) return result;
              faults++;
              throw new Error('service fault');
            },
    });

  function start(message: Message) {
    queue.splice(queue.indexOf(message), 1);
    const worker: Running = { message, speed: pick([0.03, 0.3, 1]), calls: [], ended: false };
    running.add(worker);
    const bucket = gated(worker, stores.bucket);
    const services = {
      bucket,
      table: gated(worker, stores.table),
      queue: gated(worker, { send: async (keys: readonly string[]) => keys.forEach(send) }),
      dictionaries: cacheDictionaries(bucket),
    };
    const job = jobFor(message.key)!;
    (++message.deliveries > DELIVERIES
      ? pipeline.failJob(services, job, 'failed')
      : pipeline.runJob(services, job)
    ).then(
      () => end(worker, true),
      () => end(worker, false),
    );
  }

  // Half the schedules only swap two lists back and forth, which is where a skipped grading shows.
  const choices = random() < 0.5 ? changes.slice(0, 4) : changes;
  const toCome = [changes[5], changes[0], ...Array.from({ length: 2 + (seed % 5) }, () => pick(choices))];
  while (toCome.length + queue.length + running.size > 0) {
    const visible = queue.filter((message) => message.hiddenUntilEnded.every((worker) => worker.ended));
    const worker = pick([...running]);
    const roll = random();
    if (roll < 0.02 || (!worker && queue.length === 0)) {
      if (toCome.length > 0) await change(toCome.shift()!);
    } else if (roll < 0.2 || !worker) {
      if (running.size < WORKERS && visible.length > 0) start(pick(visible));
    } else if (random() > worker.speed) {
      continue;
    } else if (random() < faultRate) {
      faults++;
      end(worker, false);
    } else {
      worker.calls.splice(Math.floor(random() * worker.calls.length), 1)[0]?.();
    }
    await tick();
  }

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
  const failed = row?.status === 'failed' && faults >= DELIVERIES && expected.row !== undefined;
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
