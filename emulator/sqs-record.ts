import type { Message } from '@aws-sdk/client-sqs';
import type { SQSRecord } from 'aws-lambda';
import { region } from './local-aws.ts';

/** A message as Lambda's SQS mapping hands it to a function. */
export function sqsRecordOf(message: Message, queueUrl: string): SQSRecord {
  const [account, queue] = queueUrl.split('/').slice(-2);
  const {
    ApproximateReceiveCount = '1',
    ApproximateFirstReceiveTimestamp = '',
    SenderId = '',
    SentTimestamp = '',
  } = message.Attributes ?? {};
  return {
    messageId: message.MessageId ?? '',
    receiptHandle: message.ReceiptHandle ?? '',
    body: message.Body ?? '',
    md5OfBody: message.MD5OfBody ?? '',
    attributes: { ApproximateReceiveCount, ApproximateFirstReceiveTimestamp, SenderId, SentTimestamp },
    messageAttributes: {},
    eventSource: 'aws:sqs',
    eventSourceARN: `arn:aws:sqs:${region}:${account}:${queue}`,
    awsRegion: region,
  };
}
