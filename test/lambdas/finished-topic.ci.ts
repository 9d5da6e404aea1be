// Only an S3 client and a queue that is subscribed to the topic, against the deployed batch settings.
import { SNSClient, SubscribeCommand } from '@aws-sdk/client-sns';
import { CreateQueueCommand, GetQueueAttributesCommand, ReceiveMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import pMap from 'p-map';
import { expect, it, onTestFinished } from 'vitest';
import { callOf } from '../../emulator/call-of.ts';
import { startEmulator } from '../../emulator/emulator.ts';
import { clientConfigFor } from '../../emulator/local-aws.ts';
import { seededRandom, shuffle } from '../../engine/index.ts';
import { board, pair } from '../support/exam.ts';
import { textAt } from '../support/stores.ts';
import { wireTo } from '../support/wire.ts';

async function subscribedStack() {
  const emulator = await startEmulator();
  onTestFinished(() => emulator.stop());
  const config = clientConfigFor(emulator.servers.endpoint);
  const sqs = new SQSClient(config);
  const { QueueUrl } = await sqs.send(new CreateQueueCommand({ QueueName: 'listener' }));
  const { Attributes } = await sqs.send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['QueueArn'] }));
  const TopicArn = emulator.environment.FINISHED_TOPIC_ARN;
  await new SNSClient(config).send(new SubscribeCommand({ TopicArn, Protocol: 'sqs', Endpoint: Attributes.QueueArn }));

  /** The summaries that have come since the last call, once the pipeline is idle. */
  async function heard() {
    await emulator.untilQuiet();
    const request = { QueueUrl, MaxNumberOfMessages: 10, VisibilityTimeout: 3600 };
    const { Messages = [] } = await sqs.send(new ReceiveMessageCommand(request));
    return Messages.map(({ Body }) => JSON.parse(JSON.parse(Body).Message));
  }
  const wire = wireTo(emulator.servers.endpoint, emulator.environment);
  const put = (files) => pMap(files, ([key, text]) => wire.putPlainly({ [key]: text }), { concurrency: 8 });
  return { emulator, wire, put, heard };
}

it('announces 500 pairs in random order once, when the last is graded, for a few requests', async () => {
  const { emulator, wire, put, heard } = await subscribedStack();
  let requestsForSummary = 0;
  emulator.servers.intercept = (request, _, pass) => {
    const { caller, key } = callOf(request);
    if (caller === 'bulk' || (caller === 'grade' && /summari|manifest/.test(key))) requestsForSummary++;
    pass();
  };
  // Of every five, one is rejected, and the others score 1, 2, 3 and 5.
  const lists = ['\n', 'lap', 'actor', 'mashed', 'toecaps'];
  const pairs = Array.from({ length: 500 }, (_, n) => Object.entries(pair(`submissions/r/c${n}`, lists[n % 5])));
  const [last, ...others] = shuffle(pairs.flat(), seededRandom(15));

  await put(shuffle([...others, ['submissions/r/manifest.json', '{"pairs": 500}']], seededRandom(16)));
  expect(await heard()).toEqual([]);
  expect(await wire.bucket.head('summaries/r.json')).toBeUndefined();

  await put([last]);
  const summaries = await heard();
  expect(summaries).toMatchObject([
    {
      run: 'r',
      pairs: 500,
      counts: { graded: 400, waiting: 0, rejected: 100, failed: 0 },
      scores: { mean: 2.75, median: 2.5, min: 1, max: 5 },
    },
  ]);
  expect(JSON.parse(await textAt(wire.bucket, 'summaries/r.json'))).toEqual(summaries[0]);
  console.log({ requestsForSummary });
  expect(requestsForSummary).toBeLessThan(500);
});

it('announces a shared board, its correction, and a board of its own that comes later', async () => {
  const { put, heard } = await subscribedStack();
  const noWords = 'QWYU\nGJKZ\nXVBN\nMISH\n';
  const words = ['a', 'b', 'c'].map((name) => [`submissions/r/${name}/words.txt`, 'toecaps']);
  const counts = { graded: 3, waiting: 0, rejected: 0, failed: 0 };

  await put([...words, ['submissions/r/manifest.json', '{"pairs": 3}']]);
  expect(await heard()).toEqual([]);
  await put([['submissions/r/board.txt', noWords]]);
  expect(await heard()).toMatchObject([{ counts, scores: { max: 0 } }]);
  await put([['submissions/r/board.txt', board]]);
  expect(await heard()).toMatchObject([{ counts, scores: { min: 5 } }]);
  await put([['submissions/r/b/board.txt', noWords]]);
  expect(await heard()).toMatchObject([{ counts, scores: { min: 0, median: 5 } }]);
});
