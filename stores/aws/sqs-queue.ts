import { SendMessageBatchCommand, type SQSClient } from '@aws-sdk/client-sqs';
import { eachDone } from '../../pipeline/all-done.ts';
import type { Queue } from '../../pipeline/stores.ts';
import { decodeKey } from './s3-listing.ts';

const ROUNDS = 5;

/** One message per key, so that one submission's trouble is not another's. */
export function sqsQueue(sqs: SQSClient, QueueUrl: string): Queue {
  async function sendTen(keys: readonly string[]): Promise<void> {
    let Entries = keys.map((key, index) => ({ Id: String(index), MessageBody: messageFor(key) }));
    for (let round = 1; ; round++) {
      // The call succeeds even when some of its entries do not.
      const { Failed = [] } = await sqs.send(new SendMessageBatchCommand({ QueueUrl, Entries }));
      if (Failed.length === 0) return;
      if (round === ROUNDS) throw new Error(`SQS refused a message: ${Failed[0]?.Code} ${Failed[0]?.Message}`);
      Entries = Entries.filter(({ Id }) => Failed.some((each) => each.Id === Id));
    }
  }
  return {
    send(keys) {
      const tens: string[][] = [];
      for (let start = 0; start < keys.length; start += 10) tens.push(keys.slice(start, start + 10));
      return eachDone(tens, 32, sendTen);
    },
  };
}

/** Our own messages have the shape of S3's, so there is one kind to read. */
export const messageFor = (key: string): string =>
  JSON.stringify({ Records: [{ s3: { object: { key: encodeURIComponent(key) } } }] });

/** The keys that a message names: none in S3's test event, and undefined if it is no event at all. */
export function keysIn(body: string): string[] | undefined {
  try {
    const event: { Event?: string; Records: { s3: { object: { key: string } } }[] } = JSON.parse(body);
    return event.Event === 's3:TestEvent' ? [] : event.Records.map((record) => decodeKey(record.s3.object.key));
  } catch {
    return undefined;
  }
}
