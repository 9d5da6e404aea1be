import { setTimeout as sleep } from 'node:timers/promises';
import {
  DeleteMessageBatchCommand,
  GetQueueAttributesCommand,
  type Message,
  ReceiveMessageCommand,
  SQSClient,
} from '@aws-sdk/client-sqs';
import type { SQSBatchResponse } from 'aws-lambda';
import type { Consumer } from '../pipeline/settings.ts';
import { type Container, container, type LambdaSpec } from './container.ts';
import { clientConfigFor } from './local-aws.ts';
import { sqsRecordOf } from './sqs-record.ts';

export interface Mapping extends Pick<Consumer, 'batchSize' | 'windowSeconds' | 'concurrency' | 'delaySeconds'> {
  readonly endpoint: string;
  readonly queueUrl: string;
  readonly lambda: LambdaSpec;
  readonly onInvoked?: (messages: number, seconds: number) => void;
}

export interface EventSource {
  readonly containers: readonly Container[];
  /** Messages not yet deleted. Exact on local servers, unlike on AWS. */
  backlog(): Promise<number>;
  stop(): Promise<void>;
}

const POLL_MS = 100;
/** SQS receives or deletes no more messages than this in one request. */
const MOST_PER_REQUEST = 10;

/** What Lambda's SQS mapping does: gathers a batch, invokes, and deletes all but the reported failures. */
export function startEventSource(mapping: Mapping): EventSource {
  const sqs = new SQSClient(clientConfigFor(mapping.endpoint, 'event-source'));
  const QueueUrl = mapping.queueUrl;
  const containers = Array.from({ length: mapping.concurrency }, () => container(mapping.lambda));
  let stopped = false;

  async function gather(): Promise<Message[]> {
    const batch: Message[] = [];
    // The window opens with the first message.
    let windowEnd: number | undefined;
    while (!stopped && batch.length < mapping.batchSize) {
      const MaxNumberOfMessages = Math.min(MOST_PER_REQUEST, mapping.batchSize - batch.length);
      const { Messages = [] } = await sqs.send(
        new ReceiveMessageCommand({ QueueUrl, MaxNumberOfMessages, MessageSystemAttributeNames: ['All'] }),
      );
      batch.push(...Messages);
      if (batch.length > 0) windowEnd ??= Date.now() + mapping.windowSeconds * 1000;
      if (windowEnd !== undefined && Date.now() >= windowEnd) break;
      if (Messages.length === 0) await sleep(POLL_MS);
    }
    return batch;
  }

  async function deliver(worker: Container, batch: Message[]): Promise<void> {
    const Records = batch.map((message) => sqsRecordOf(message, QueueUrl));
    await waitOutDelay(batch);
    if (stopped) return;
    const start = performance.now();
    const outcome = await worker.invoke({ Records });
    mapping.onInvoked?.(batch.length, (performance.now() - start) / 1000);
    if (outcome.ok) await deleteMessages(succeeded(batch, outcome.result as SQSBatchResponse));
  }

  /** fauxqs ignores a queue's delay for S3's events. */
  async function waitOutDelay(batch: readonly Message[]): Promise<void> {
    if (!mapping.delaySeconds) return;
    const sentAt = Math.max(...batch.map((each) => Number(each.Attributes?.SentTimestamp)));
    await sleep(Math.max(0, sentAt + 1000 * mapping.delaySeconds - Date.now()));
  }

  async function deleteMessages(messages: readonly Message[]): Promise<void> {
    for (let start = 0; start < messages.length; start += MOST_PER_REQUEST) {
      const some = messages.slice(start, start + MOST_PER_REQUEST);
      const Entries = some.map(({ ReceiptHandle }, index) => ({ Id: String(index), ReceiptHandle }));
      await sqs.send(new DeleteMessageBatchCommand({ QueueUrl, Entries }));
    }
  }

  // Idle workers take turns to gather, which spares the local server their polling.
  let gathering: Promise<Message[]> = Promise.resolve([]);
  const loops = containers.map(async (worker) => {
    while (!stopped) {
      gathering = gathering.then(gather);
      const batch = await gathering;
      if (batch.length > 0 && !stopped) await deliver(worker, batch);
    }
  });

  return {
    containers,
    async backlog(): Promise<number> {
      const { Attributes = {} } = await sqs.send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['All'] }));
      const count = (state: '' | 'NotVisible' | 'Delayed'): number =>
        Number(Attributes[`ApproximateNumberOfMessages${state}`]);
      return count('') + count('NotVisible') + count('Delayed');
    },
    async stop(): Promise<void> {
      stopped = true;
      for (const worker of containers) worker.kill();
      await Promise.all(loops);
      sqs.destroy();
    },
  };
}

/** The messages to delete. A failure whose id is not in the batch fails all of them. */
function succeeded(batch: readonly Message[], response: SQSBatchResponse): Message[] {
  const ids = batch.map(({ MessageId }) => MessageId);
  const failedIds = response.batchItemFailures.map(({ itemIdentifier }) => itemIdentifier);
  if (failedIds.some((id) => !ids.includes(id))) return [];
  return batch.filter(({ MessageId = '' }) => !failedIds.includes(MessageId));
}

/** Resolves once every queue has been empty twice running: a message may be on its way from one to another. */
export async function untilQuiet(sources: readonly EventSource[]): Promise<void> {
  let timesEmpty = 0;
  while (timesEmpty < 2) {
    const backlogs = await Promise.all(sources.map((source) => source.backlog()));
    timesEmpty = backlogs.every((count) => count === 0) ? timesEmpty + 1 : 0;
    await sleep(POLL_MS);
  }
}
