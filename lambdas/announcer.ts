import { PublishCommand, SNSClient } from '@aws-sdk/client-sns';
import { clientSettings, setting } from './environment.ts';

/** Publishes a summary as it is stored, so that a subscriber needs no right to the bucket. */
export function announcerFromEnvironment(): (summary: Uint8Array) => Promise<void> {
  const sns = new SNSClient(clientSettings);
  return async (summary) => {
    const TopicArn = setting('FINISHED_TOPIC_ARN');
    const Message = new TextDecoder().decode(summary);
    await sns.send(new PublishCommand({ TopicArn, Subject: 'A boggle-grader run has ended', Message }));
  };
}
