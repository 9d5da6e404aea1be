import { setTimeout as sleep } from 'node:timers/promises';
import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import pMap from 'p-map';
import { expect, it, onTestFinished } from 'vitest';
import { startEmulator } from '../../emulator/emulator.ts';
import { clientConfigFor } from '../../emulator/local-aws.ts';
import { seededRandom, shuffle } from '../../engine/index.ts';
import { messageFor } from '../../stores/aws/sqs-queue.ts';
import { auditRun, lists } from '../support/audit-run.ts';
import { board, scores } from '../support/exam.ts';
import { sized } from '../support/size.ts';
import { spoilCalls } from '../support/spoil-calls.ts';
import { textAt } from '../support/stores.ts';
import { wireTo } from '../support/wire.ts';

const PAIRS = sized(300, 2000);
const MOST_KILLS = 20;
const CALLS_BETWEEN_KILLS = 0.75 * PAIRS;

it('loses nothing and leaves nothing stale, through faults, duplicates, overwrites and killed workers', async () => {
  // The seed fixes the uploads and the sequence of faults. Which call meets which fault is up to the scheduler.
  const seed = Number(process.env.BOGGLE_GRADER_SEED ?? 1);
  const [random, faults] = [seededRandom(seed), seededRandom(seed + 1)];
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  // On a slow machine the kills go on for long enough to meet one message five times, which would rightly fail it.
  const quick = { timeoutSeconds: sized(10, 20), visibilitySeconds: sized(12, 25), deliveries: MOST_KILLS + 5 };
  const emulator = await startEmulator({
    consumers: { grade: { ...quick, concurrency: 4 }, bulk: quick, 'dead-letter': quick },
  });
  onTestFinished(() => emulator.stop());
  const wire = wireTo(emulator.servers.endpoint, emulator.environment);
  const sqs = new SQSClient(clientConfigFor(emulator.servers.endpoint));
  const seen = { calls: 0, faults: 0, duplicates: 0, overwrites: 0, kills: 0 };

  emulator.servers.intercept = spoilCalls(faults, seen, () => {
    // Counted in calls, so that each kill finds workers in the middle of a batch.
    if (seen.calls % CALLS_BETWEEN_KILLS === 0 && seen.kills < MOST_KILLS)
      emulator.sources.grade.containers[seen.kills++ % 4].kill();
  });

  const wanted = new Map<string, string>();
  const plans = Array.from({ length: PAIRS }, (_, n) => {
    const first = pick(lists);
    const later = pick([[], [], [], [], [], [], [pick(lists)], [pick(lists), first]]);
    wanted.set(`c${n}`, later.at(-1) ?? first);
    seen.overwrites += later.length;
    const files = [
      ...shuffle(
        [
          ['board', board],
          ['words', first],
        ],
        random,
      ),
      ...later.map((word) => ['words', word]),
    ];
    return files.map(([name, text]) => ({
      key: `submissions/soak/c${n}/${name}.txt`,
      text,
      pause: random() < 0.2 ? random() * 2000 : 0,
      duplicateAfter: random() < 0.15 ? Math.floor(random() * 10) : undefined,
    }));
  });

  async function upload(steps: (typeof plans)[number]) {
    for (const { key, text, pause, duplicateAfter } of steps) {
      await sleep(pause);
      await wire.putPlainly({ [key]: text });
      if (duplicateAfter === undefined) continue;
      seen.duplicates++;
      await sqs.send(
        new SendMessageCommand({
          QueueUrl: emulator.queueUrls.grade,
          MessageBody: messageFor(key),
          DelaySeconds: duplicateAfter,
        }),
      );
    }
  }
  await wire.putPlainly({ 'submissions/soak/manifest.json': JSON.stringify({ pairs: PAIRS }) });
  await pMap(plans, upload, { concurrency: 32 });
  await emulator.untilQuiet();

  console.log(seen);
  expect(await auditRun(wire, 'soak', wanted)).toEqual([]);
  const total = [...wanted.values()].reduce((sum, word) => sum + scores[word], 0);
  expect(JSON.parse(await textAt(wire.bucket, 'summaries/soak.json'))).toMatchObject({
    counts: { graded: PAIRS, waiting: 0, rejected: 0, failed: 0 },
    scores: { mean: total / PAIRS },
  });
  expect(seen.faults / seen.calls).toBeCloseTo(0.1, 1);
  expect(seen.kills).toBeGreaterThanOrEqual(10);
});
