import { ChangeMessageVisibilityCommand } from '@aws-sdk/client-sqs';
import type { SQSRecord } from 'aws-lambda';
import { sqsClient } from './environment.ts';

type DeliverAgain = (records: readonly SQSRecord[], afterSeconds: number) => Promise<void>;

/** The same message comes back. A new one would lengthen the chain that Lambda cuts off. */
export function deliveringAgain(QueueUrl: string): DeliverAgain {
  const sqs = sqsClient();
  return async (records, VisibilityTimeout) => {
    for (const { receiptHandle: ReceiptHandle } of records) {
      await sqs.send(new ChangeMessageVisibilityCommand({ QueueUrl, ReceiptHandle, VisibilityTimeout }));
    }
  };
}
