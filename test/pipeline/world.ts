// A seeded world around the real pipeline: users change files, SQS duplicates and reorders, calls fail, workers crash.

import { setImmediate as tick } from 'node:timers/promises';
import { seededRandom } from '../../engine/index.ts';
import { allDone } from '../../pipeline/all-done.ts';
import { cacheDictionaries } from '../../pipeline/grade/dictionaries.ts';
import { jobsFor } from '../../pipeline/job.ts';
import type * as Pipeline from '../../pipeline/run-job.ts';
import type { Stores } from '../../pipeline/stores.ts';
import { noteChange } from '../../pipeline/summary/note-change.ts';
import { collect } from '../support/stores.ts';

const WORKERS = 3;
const DELIVERIES = 2;

/** A file's name within the run, and its new text, or null to delete it. */
export type Change = [name: string, text: string | null];

type Message = { key: string; deliveries: number; hiddenUntilEnded: Running[] };
type Running = { messages: Message[]; speed: number; calls: (() => void)[]; ended: boolean };

/** With `pairsOnly`, no turn is spent on shared boards or summaries, so that races within one pair come up more often. */
export function worldOf(pipeline: typeof Pipeline, stores: Stores, seed: number, { batchSize = 1, pairsOnly = false }) {
  const random = seededRandom(seed);
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const faultRate = pick([0, 0.01, 0.04]);
  const run = `seed-${seed}`;
  const files = new Map<string, string>();
  /** The user's files after each change. */
  const history: Map<string, string>[] = [];
  /** Each summary that was stored, with how much of the history had happened by then. */
  const written: { summary: object; after: number }[] = [];
  const announced: object[] = [];
  const uploads = new Map<string, number>();
  const queue: Message[] = [];
  const running = new Set<Running>();
  let faults = 0;

  function send(key: string) {
    do queue.push({ key, deliveries: 0, hiddenUntilEnded: [] });
    while (random() < 0.15);
  }

  function noteWrite(key: string, body: Uint8Array) {
    uploads.set(key, (uploads.get(key) ?? 0) + 1);
    if (/^(submissions|unsummarised|summaries)\//.test(key)) send(key);
    if (key.startsWith('summaries/')) written.push({ summary: JSON.parse(String(body)), after: history.length });
  }

  // As on S3: writes cause events, and each upload has an id, however soon it follows the last.
  const withUploadId = (found) => found && { ...found, upload: String(uploads.get(found.key)) };
  const s3 = {
    ...stores.bucket,
    head: async (key) => withUploadId(await stores.bucket.head(key)),
    get: async (key, maxBytes) => withUploadId(await stores.bucket.get(key, maxBytes)),
    async put(key, body, origin?) {
      await stores.bucket.put(key, body, origin);
      noteWrite(key, body);
    },
    async replace(key, body, seen, origin) {
      const wrote = await stores.bucket.replace(key, body, seen, origin);
      if (wrote) noteWrite(key, body);
      return wrote;
    },
  };

  async function change([name, text]: Change) {
    const key = `submissions/${run}/${name}`;
    if (text === null) {
      await s3.delete(key);
      files.delete(name);
      send(key);
    } else {
      await s3.put(key, Buffer.from(text));
      files.set(name, text);
    }
    history.push(new Map(files));
  }

  function end(worker: Running, succeeded: boolean) {
    if (worker.ended) return;
    worker.ended = true;
    running.delete(worker);
    if (succeeded) return;
    // The assumption that the docs state: the visibility timeout outlasts every worker.
    for (const message of worker.messages) queue.push({ ...message, hiddenUntilEnded: [...running] });
  }

  /** Each call waits for its turn. A failed call may still have taken effect. */
  async function inTurn(worker: Running, call: () => Promise<unknown>) {
    await new Promise<void>((resolve) => worker.calls.push(resolve));
    const fails = random() < faultRate;
    const result = fails && random() < 0.5 ? undefined : await call();
    if (!fails) return result;
    faults++;
    throw new Error('service fault');
  }

  const gated = <T extends object>(worker: Running, service: T): T =>
    new Proxy(service, {
      get: (target, name) =>
        name === 'list' || name === 'query'
          ? async function* (...args) {
              yield* await inTurn(worker, () => collect(target[name](...args)));
            }
          : (...args) => inTurn(worker, () => target[name](...args)),
    });

  /** What a Lambda does with a batch. Dead letters have a queue of their own, so they never share one with others. */
  function start(visible: Message[]) {
    const isDead = (message: Message) => message.deliveries >= DELIVERIES;
    const first = pick(visible);
    const alike = visible.filter((message) => isDead(message) === isDead(first));
    const messages = [...new Set([first, ...Array.from({ length: batchSize - 1 }, () => pick(alike))])];
    const worker: Running = { messages, speed: pick([0.03, 0.3, 1]), calls: [], ended: false };
    running.add(worker);

    const bucket = gated(worker, s3);
    const services = {
      bucket,
      table: gated(worker, stores.table),
      queue: gated(worker, { send: async (keys: readonly string[]) => keys.forEach(send) }),
      dictionaries: cacheDictionaries(bucket),
      askForSummary: (name: string) => noteChange(bucket, name),
      announce: (summary) => inTurn(worker, async () => announced.push(JSON.parse(String(Buffer.from(summary))))),
    };
    const act = isDead(first)
      ? (job) => pipeline.failJob(services, job, 'failed')
      : (job) => pipeline.runJob(services, job);
    for (const message of messages) {
      queue.splice(queue.indexOf(message), 1);
      message.deliveries++;
    }
    const jobs = jobsFor(messages.map(({ key }) => key)).filter(({ kind }) => !pairsOnly || kind !== 'shared-board');
    allDone(jobs.map(act))
      .then(() => pipeline.followUp(services, pairsOnly ? [] : jobs, act))
      .then(
        () => end(worker, true),
        () => end(worker, false),
      );
  }

  /** Makes the changes in order, at random moments, and goes on until the queue is empty. */
  async function play(changes: Change[]) {
    const toCome = [...changes];
    while (toCome.length + queue.length + running.size > 0) {
      const visible = queue.filter((message) => message.hiddenUntilEnded.every((worker) => worker.ended));
      const worker = pick([...running]);
      const roll = random();
      if (roll < 0.02 || (!worker && queue.length === 0)) {
        if (toCome.length > 0) await change(toCome.shift()!);
      } else if (roll < 0.2 || !worker) {
        if (running.size < WORKERS && visible.length > 0) start(visible);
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
  }

  const mayHaveFailed = () => faults >= DELIVERIES;
  return { run, random, pick, play, files, history, written, announced, mayHaveFailed };
}
