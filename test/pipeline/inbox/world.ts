// A seeded stack that marks classes: events come twice and in any order, calls fail, workers crash and run out of time.
import { setImmediate as tick } from 'node:timers/promises';
import { seededRandom } from '../../../engine/index.ts';
import { cacheDictionaries } from '../../../pipeline/grade/dictionaries.ts';
import { jobFor } from '../../../pipeline/job.ts';
import { noteChange } from '../../../pipeline/summary/note-change.ts';
import { whyNotInTheCloud } from '../../../runners/wasm/remote/why-not-in-the-cloud.ts';
import { studentMarks } from '../../../views/marks/format-marks.ts';
import { fakeRunner } from '../../support/fake-runner.ts';
import { collect, textAt } from '../../support/stores.ts';
import type * as Stack from './stack.ts';

const WORKERS = 4;
export const DELIVERIES = 6;
export const DEADLINE = '2027-01-15T17:00:00Z';

/** A file's name in the inbox and its content, or null to delete it. `deadline` lets the deadline pass. A function is a person, given the store. */
export type Change = [name: string, body: string | Uint8Array | null] | 'deadline' | ((store) => Promise<void>);

type Message = { key: string; deliveries: number };
type Running = { message: Message; speed: number; calls: (() => void)[] };

/** The fake runner, behind requests and answers as the runner function is. The program `poison` breaks it. */
function runnerFunction() {
  const runner = fakeRunner();
  const asked: string[] = [];
  async function answer(request: string) {
    asked.push(request);
    const { source, words } = JSON.parse(request);
    if (source.startsWith('poison')) throw new Error('The runner function failed: out of memory');
    const compiled = await runner.compile({ 'boggle.c': Buffer.from(source) }, []);
    if (words === undefined) return JSON.stringify({ ok: compiled.ok, log: compiled.log });
    const [{ printed }] = await runner.run(Buffer.from(source), [{ board: '', words }], undefined);
    return JSON.stringify(String(printed));
  }
  const calling = async (_run, ask) => ({
    ...runner,
    name: 'wasm',
    async compile(files) {
      const program = files['boggle.c'];
      return { ...JSON.parse(await ask(JSON.stringify({ source: String(program) }))), program };
    },
    async run(program, pairs) {
      const attempts = [];
      for (const { words } of pairs) {
        const printed = JSON.parse(await ask(JSON.stringify({ source: String(program), words })));
        attempts.push({ printed: Buffer.from(printed), ending: { kind: 'exited', code: 0 } });
      }
      return attempts;
    },
  });
  return { answer, calling, asked };
}

/** `callsInTime` is how often a student's job may call the runner in one delivery. */
export function worldOf(stack: typeof Stack, store, seed: number, { faultRate = 0, callsInTime = 100 } = {}) {
  const random = seededRandom(seed);
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const run = `seed-${seed}`;
  const runner = runnerFunction();
  const queue: Message[] = [];
  const running = new Set<Running>();
  const totals = new Map();
  const uploadTimes = new Map<string, number>();
  /** Each summary that was stored, with how many changes had been made by then. */
  const summaries: { summary; after: number }[] = [];
  const written: string[] = [];
  const deadLetters: string[] = [];
  let clock = Date.parse(DEADLINE) - 1000_000;
  let changesMade = 0;

  function send(key: string) {
    const job = jobFor(key);
    // Grading has schedules of its own. Here it only has to come late.
    if (!job || (job.kind === 'submission' && queue.some((message) => message.key === job.key))) return;
    do queue.push({ key: job.key, deliveries: 0 });
    while (random() < 0.1);
  }

  function noteWrite(key: string, body: Uint8Array) {
    written.push(key);
    if (key.startsWith('summaries/')) summaries.push({ summary: JSON.parse(String(body)), after: changesMade });
    else send(key);
  }

  function asOnS3(found) {
    const time = uploadTimes.get(found?.key);
    return time === undefined ? found : { ...found, modifiedAt: time, upload: String(time) };
  }
  const s3 = {
    ...store.bucket,
    head: async (key) => asOnS3(await store.bucket.head(key)),
    get: async (key, maxBytes) => asOnS3(await store.bucket.get(key, maxBytes)),
    async put(key, body, origin?) {
      const version = await store.bucket.put(key, body, origin);
      noteWrite(key, body);
      return version;
    },
    async replace(key, body, seen, origin) {
      const wrote = await store.bucket.replace(key, body, seen, origin);
      if (wrote) noteWrite(key, body);
      return wrote;
    },
    async delete(key) {
      await store.bucket.delete(key);
      if (/^(inbox|submissions)\//.test(key)) send(key);
    },
  };
  const totalsTable = {
    put: async (_run, row) => totals.set(row.folder, row),
    delete: async (_run, folder) => totals.delete(folder),
    query: async () => new Map(totals),
  };

  async function make(change: Change) {
    changesMade++;
    clock = change === 'deadline' ? Date.parse(DEADLINE) : clock + 1000;
    if (change === 'deadline') return;
    if (typeof change === 'function') return change({ ...store, bucket: s3 });
    const [name, body] = change;
    uploadTimes.set(`inbox/${run}/${name}`, clock);
    await (body === null ? s3.delete(`inbox/${run}/${name}`) : s3.put(`inbox/${run}/${name}`, Buffer.from(body)));
  }

  function end(worker: Running, succeeded: boolean) {
    if (running.delete(worker) && !succeeded) queue.push(worker.message);
  }

  function servicesOf(call) {
    const through = (service, listing?: string) =>
      new Proxy(service, {
        get: (target, name) =>
          name === listing
            ? async function* (...args) {
                yield* await call(() => collect(target[name](...args)));
              }
            : (...args) => call(() => target[name](...args)),
      });
    const bucket = through(s3, 'list');
    const stores = { bucket, table: through(store.table, 'query'), concurrency: 4, batch: (writes) => writes() };
    const askForSummary = (name: string) => noteChange(bucket, name, true);
    const filesOf = (marked) => new Map([['marks.json', () => JSON.stringify(studentMarks(marked))]]);
    const classes = {
      readInbox: (name) => stack.readInbox({ store: stores, whyNotInTheCloud, askForSummary }, name),
      settle: (name) => stack.settleClass({ store: stores, totals: through(totalsTable), filesOf }, name),
      giveUp: (id) => stack.giveUp({ store: stores, askForSummary }, id, 'Every try failed.'),
    };
    const ask = (request) => call(() => runner.answer(request));
    const marker = { store: stores, exams: stack.cacheExams(bucket), ask, openRunner: runner.calling, askForSummary };
    const keys = { send: async (some) => some.forEach(send) };
    return {
      marker,
      worker: { ...stores, queue: keys, dictionaries: cacheDictionaries(bucket), askForSummary, classes },
    };
  }

  async function start(message: Message) {
    queue.splice(queue.indexOf(message), 1);
    const job = jobFor(message.key);
    if (['submission', 'whole-run'].includes(job.kind)) {
      const { worker } = servicesOf((call) => call());
      await stack.runJob(worker, job);
      return stack.followUp(worker, [job], async () => {});
    }

    const own: Running = { message, speed: pick([0.05, 0.3, 1]), calls: [] };
    running.add(own);
    /** Each call waits for its turn. A failed call may still have taken effect. */
    const { marker, worker } = servicesOf(async (call) => {
      await new Promise<void>((resolve) => own.calls.push(resolve));
      const fails = random() < faultRate;
      const result = fails && random() < 0.5 ? undefined : await call();
      if (fails) throw new Error('service fault');
      return result;
    });
    let callsLeft = callsInTime;
    function act() {
      if (message.deliveries++ < DELIVERIES) {
        return job.kind === 'student'
          ? stack.studentJob(marker, job.id, () => callsLeft-- > 0)
          : stack.runJob(worker, job);
      }
      deadLetters.push(job.key);
      return stack.failJob(worker, job, 'failed');
    }
    act().then(
      () => end(own, true),
      () => end(own, false),
    );
  }

  /** Makes the changes in order, at random moments, and goes on until the queues are empty. */
  async function play(...changes: Change[]) {
    const changeRate = pick([0.003, 0.02, 0.2]);
    for (let steps = 0; changes.length + queue.length + running.size > 0; steps++) {
      if (steps > 200_000) throw new Error(`Seed ${seed} never comes to rest.`);
      // A worker that is unzipping takes an uncertain number of turns.
      while ([...running].some(({ calls }) => calls.length === 0)) await tick();
      const worker = pick([...running]);
      if (random() < changeRate || (!worker && queue.length === 0)) {
        if (changes.length > 0) await make(changes.shift()!);
      } else if (!worker || (random() < 0.1 && running.size < WORKERS && queue.length > 0)) {
        await start(pick(queue));
      } else if (running.size > 1 && random() > worker.speed) {
        continue;
      } else if (random() < faultRate) {
        end(worker, false);
      } else {
        worker.calls.splice(Math.floor(random() * worker.calls.length), 1)[0]();
      }
      await tick();
    }
  }

  const text = (key: string) => textAt(store.bucket, key);
  const json = async (key: string) => JSON.parse((await text(key)) ?? 'null');
  const students = async () => (await json(`handback/${run}/marks.json`)) ?? [];
  return {
    ...{ run, random, pick, play, totals, summaries, written, deadLetters, students, asked: runner.asked },
    marks: async () => Object.fromEntries((await students()).map(({ student, mark }) => [student, mark])),
    summary: () => json(`summaries/${run}.json`),
    problems: () => text(`handback/${run}/problems.txt`),
    keys: async (prefix: string) => (await collect(store.bucket.list(`${prefix}/${run}`))).map(({ key }) => key),
  };
}
