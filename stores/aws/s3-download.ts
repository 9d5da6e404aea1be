import { IncomingMessage } from 'node:http';
import {
  GetObjectCommand,
  type GetObjectCommandInput,
  type GetObjectCommandOutput,
  type S3Client,
} from '@aws-sdk/client-s3';

export interface Download {
  readonly output: GetObjectCommandOutput;
  /** Undefined when it is larger than allowed. */
  readonly body: Uint8Array | undefined;
}

/** The SDK's retries end when the headers arrive. Here the body is read within them, so one that is cut off is retried. */
export async function download(
  s3: S3Client,
  input: GetObjectCommandInput,
  maxBytes = Number.POSITIVE_INFINITY,
): Promise<Download> {
  const command = new GetObjectCommand(input);
  let downloaded: Download | undefined;
  command.middlewareStack.add(
    (next) => async (request) => {
      const answer = await next(request);
      downloaded = await withBody(answer.output, maxBytes);
      return answer;
    },
    // The innermost place that sees the parsed answer.
    { step: 'finalizeRequest', priority: 'low' },
  );
  const output = await s3.send(command);
  // A mocked client runs no middleware.
  return downloaded ?? withBody(output, maxBytes);
}

async function withBody(output: GetObjectCommandOutput, maxBytes: number): Promise<Download> {
  const { Body, ContentLength = 0 } = output;
  if (ContentLength <= maxBytes) return { output, body: (await Body?.transformToByteArray()) ?? new Uint8Array() };
  if (Body instanceof IncomingMessage) Body.destroy();
  return { output, body: undefined };
}
