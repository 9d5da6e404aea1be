import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, request as send } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { type Call, callOf } from '../../emulator/call-of.ts';
import { environmentFor } from '../../emulator/local-aws.ts';

interface Answer {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

/** `ask` sends the request on to the real server. */
export type Fault = (response: ServerResponse, ask: () => Promise<Answer>, call: Call) => unknown;

/** In the form that the service uses. */
export function answerWithError(response: ServerResponse, { action }: Call, status: number, code: string) {
  const xml = `<Error><Code>${code}</Code><Message>${code}</Message></Error>`;
  const isJson = /^(dynamodb|sqs)/.test(action);
  response.writeHead(status).end(isJson ? JSON.stringify({ __type: code }) : xml);
}

function halfOf({ status, headers, body }: Answer, response: ServerResponse, then?: () => void) {
  response.writeHead(status, headers).write(body.subarray(0, body.length / 2), then);
}

export const faults = {
  'reset connections': (response) => response.socket.resetAndDestroy(),
  'lost answers': (response, ask) => ask().then(() => response.destroy()),
  'answers that are cut off halfway': async (response, ask) => halfOf(await ask(), response, () => response.destroy()),
  throttling: (response, _, call) =>
    call.action.startsWith('s3')
      ? answerWithError(response, call, 503, 'SlowDown')
      : answerWithError(response, call, 400, 'ProvisionedThroughputExceededException'),
  "a proxy's error page": (response) => response.writeHead(502).end('<html><body>Bad gateway<br></body>'),
} satisfies Record<string, Fault>;

export const hangs = {
  'connections that hang': () => {},
  'answers that stall halfway': async (response, ask) => halfOf(await ask(), response),
} satisfies Record<string, Fault>;

/** A proxy on loopback, in front of the emulator. Requests for which `faultFor` gives no fault pass unharmed. */
export async function startProxy(target: string) {
  async function ask({ url, method, headers }: IncomingMessage, body: Buffer): Promise<Answer> {
    const [answer] = await once(send(target + url, { method, headers }).end(body), 'response');
    return { status: answer.statusCode, headers: answer.headers, body: Buffer.concat(await answer.toArray()) };
  }

  const server = createServer(async (request, response) => {
    try {
      const body = Buffer.concat(await request.toArray());
      const call = callOf(request);
      const fault = proxy.faultFor?.(call, String(body));
      if (fault) return await fault(response, () => ask(request, body), call);
      const answer = await ask(request, body);
      response.writeHead(answer.status, answer.headers).end(answer.body);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  const proxy = {
    endpoint: `http://127.0.0.1:${port}`,
    faultFor: undefined as ((call: Call, body: string) => Fault | undefined) | undefined,
    /** Connections are refused until `start`. */
    stop() {
      server.close();
      server.closeAllConnections();
    },
    start: () => void server.listen(port, '127.0.0.1'),
  };
  return proxy;
}

/** A proxy that clients in this process use, until the test ends. */
export async function useProxy(target: string) {
  const proxy = await startProxy(target);
  for (const name of Object.keys(process.env)) if (name.startsWith('AWS_')) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(environmentFor(proxy.endpoint))) vi.stubEnv(name, value);
  onTestFinished(() => {
    proxy.stop();
    vi.unstubAllEnvs();
  });
  return proxy;
}

/** Answers CloudFormation's DescribeStacks, which the emulator lacks. */
export function stackWith({ BUCKET_NAME, TABLE_NAME }: { BUCKET_NAME: string; TABLE_NAME: string }, more = {}): Fault {
  const outputs = Object.entries({ BucketName: BUCKET_NAME, TableName: TABLE_NAME, ...more })
    .map(([key, value]) => `<member><OutputKey>${key}</OutputKey><OutputValue>${value}</OutputValue></member>`)
    .join('');
  const result = `<DescribeStacksResult><Stacks><member><Outputs>${outputs}</Outputs></member></Stacks></DescribeStacksResult>`;
  return (response) => response.end(`<DescribeStacksResponse>${result}</DescribeStacksResponse>`);
}
