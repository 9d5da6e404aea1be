import { setTimeout as sleep } from 'node:timers/promises';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import pMap from 'p-map';
import { expect, it, onTestFinished } from 'vitest';
import { startEmulator } from '../../emulator/emulator.ts';
import { clientConfigFor } from '../../emulator/local-aws.ts';
import { seededRandom } from '../../engine/index.ts';
import { dynamoTotals } from '../../stores/aws/dynamo-totals.ts';
import { messageFor } from '../../stores/aws/sqs-queue.ts';
import { board, cases, program } from '../support/class.ts';
import { sized } from '../support/size.ts';
import { spoilCalls } from '../support/spoil-calls.ts';
import { collect, textAt } from '../support/stores.ts';
import { wireTo } from '../support/wire.ts';
import { zipOfFiles } from '../support/zip-of-files.ts';

const STUDENTS = sized(12, 60);
const MOST_KILLS = sized(8, 24);
const CALLS_BETWEEN_KILLS = sized(45, 80);

// By the rules, on the three cases: two of them need a diagonal step, and a fault of form costs a tenth.
const marks = { 'right-answer': 100, 'trailing-spaces': 90, 'no-diagonals': 33.33, 'uses-a-struct': 0 };

it('ends with every mark right, through faults, duplicates, resubmissions and killed workers', async () => {
  // The seed fixes the uploads and the sequence of faults. Which call meets which fault is up to the scheduler.
  const seed = Number(process.env.BOGGLE_GRADER_SEED ?? 1);
  const [random, faults] = [seededRandom(seed), seededRandom(seed + 1)];
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  const quick = { timeoutSeconds: 120, visibilitySeconds: 20, deliveries: 40 };
  const emulator = await startEmulator({
    marking: true,
    retrySeconds: 1,
    consumers: { grade: quick, bulk: { ...quick, delaySeconds: 1 }, mark: quick, 'dead-letter': quick },
  });
  onTestFinished(() => emulator.stop());
  const wire = wireTo(emulator.servers.endpoint, emulator.environment);
  const sqs = new SQSClient(clientConfigFor(emulator.servers.endpoint));
  const seen = { calls: 0, faults: 0, duplicates: 0, resubmissions: 0, kills: 0 };

  const { mark, bulk, grade } = emulator.sources;
  const victims = [mark.containers, bulk.containers, emulator.runners, grade.containers];
  let callsOfMarking = 0;
  emulator.servers.intercept = spoilCalls(faults, seen, ({ caller }) => {
    if (caller !== 'mark' || ++callsOfMarking % CALLS_BETWEEN_KILLS !== 0 || seen.kills === MOST_KILLS) return;
    for (const container of victims[seen.kills++ % victims.length]) container.kill();
  });

  const duplicate = (QueueUrl: string, key: string) => {
    seen.duplicates++;
    const DelaySeconds = Math.floor(random() * 20);
    return sqs.send(new SendMessageCommand({ QueueUrl, MessageBody: messageFor(key), DelaySeconds }));
  };
  async function upload(name: string, body: string | Uint8Array, pause = 0) {
    await sleep(pause);
    await wire.putPlainly({ [`inbox/soak/${name}`]: body });
    if (random() < 0.3) await duplicate(emulator.queueUrls.grade, `inbox/soak/${name}`);
  }

  const wanted: Record<string, number> = {};
  const download: Record<string, string> = {};
  const plans = Array.from({ length: STUDENTS }, (_, n) => {
    const student = `s${n}`;
    const programs = Array.from({ length: pick([1, 2, 3]) }, () => pick(Object.keys(marks)));
    wanted[student] = marks[programs.at(-1)];
    seen.resubmissions += programs.length - 1;
    const sources = programs.map((name, attempt) => `${program(name)}\nint attempt_${n}_${attempt};\n`);
    if (n % 2 === 0) download[`${student}/boggle.c`] = sources.shift();
    // Over a second apart, since S3's times are in whole seconds.
    return { student, attempts: sources.map((source) => ({ source, pause: 1100 + random() * 20_000 })) };
  });
  wanted.s1 = 77;

  await Promise.all([
    pMap(plans, async ({ student, attempts }) => {
      for (const { source, pause } of attempts) {
        await upload(`students/${student}/boggle.c`, source, pause);
        if (random() < 0.3) await duplicate(emulator.queueUrls.mark, `unmarked/soak/${student}`);
      }
    }),
    upload('downloads/class.zip', zipOfFiles(download)),
    upload('cases.zip', zipOfFiles({ 'first/board.txt': board, 'first/words.txt': 'ham\n' }), 2000),
    upload('overrides.csv', 'student,mark,waive,reason\ns1,77,,Appeal\n', 10_000),
    upload('cases.zip', zipOfFiles(cases), 25_000),
  ]);
  await emulator.untilQuiet();

  console.log(seen);
  const byStudent = (rows) => Object.fromEntries(rows.map((row) => [row.student, row.mark]));
  const totals = dynamoTotals(new DynamoDBClient(clientConfigFor(emulator.servers.endpoint)), 'boggle-grader');
  expect(byStudent(JSON.parse(await textAt(wire.bucket, 'handback/soak/marks.json')))).toEqual(wanted);
  expect(byStudent([...(await totals.query('soak')).values()])).toEqual(wanted);
  expect(await collect(wire.bucket.list('handback/soak/feedback/'))).toHaveLength(STUDENTS);
  expect(JSON.parse(await textAt(wire.bucket, 'summaries/soak.json'))).toMatchObject({
    pairs: 3 * STUDENTS,
    class: { students: STUDENTS, errors: 0 },
  });
  expect(await collect(wire.bucket.list('unmarked/'))).toEqual([]);
  expect(seen.faults / seen.calls).toBeCloseTo(0.1, 1);
  expect(seen.kills).toBeGreaterThanOrEqual(victims.length);
  expect(Math.min(seen.duplicates, seen.resubmissions)).toBeGreaterThan(0);
});
