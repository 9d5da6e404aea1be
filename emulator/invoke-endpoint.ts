// Lambda's Invoke, for one function that is called and waited for.
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { invokedFunction } from './call-of.ts';
import { type Container, container, type LambdaSpec, type Outcome } from './container.ts';

export interface InvokedFunction {
  readonly name: string;
  readonly lambda: LambdaSpec;
  /** A call beyond this many at once is throttled. */
  readonly concurrency: number;
  readonly onInvoked?: (seconds: number) => void;
}

export interface InvokeEndpoint {
  readonly containers: readonly Container[];
  readonly serve: RequestListener;
  stop(): Promise<void>;
}

/** Each way. */
const PAYLOAD_BYTES = 6 * 1024 * 1024;

export function invokeEndpoint({ name, lambda, concurrency, onInvoked }: InvokedFunction): InvokeEndpoint {
  const containers = Array.from({ length: concurrency }, () => container(lambda));
  const busy = new Map<Container, Promise<Outcome>>();
  let isStopped = false;

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await buffer(request);
    if (isStopped || invokedFunction(request) !== name) {
      return refuse(response, 404, 'ResourceNotFoundException', `Function not found: ${invokedFunction(request)}`);
    }
    if (body.length > PAYLOAD_BYTES) {
      const message = `Request must be smaller than ${PAYLOAD_BYTES} bytes for the InvokeFunction operation`;
      return refuse(response, 413, 'RequestEntityTooLargeException', message);
    }
    const event = eventIn(body);
    if (event === undefined) {
      return refuse(response, 400, 'InvalidRequestContentException', 'Could not parse request body into json');
    }
    // The first that is free, so that warm ones are used again.
    const worker = containers.find((each) => !busy.has(each));
    if (!worker) return refuse(response, 429, 'TooManyRequestsException', 'Rate Exceeded.');

    const start = performance.now();
    const invocation = worker.invoke(event);
    busy.set(worker, invocation);
    const outcome = await invocation;
    busy.delete(worker);
    onInvoked?.((performance.now() - start) / 1000);
    answer(response, outcome);
  }

  return {
    containers,
    // A caller may be killed while it is still sending.
    serve: (request, response) => void serve(request, response).catch(() => response.destroy()),
    async stop(): Promise<void> {
      isStopped = true;
      for (const worker of containers) worker.kill();
      await Promise.all(busy.values());
    },
  };
}

function eventIn(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString() || '{}');
  } catch {
    return undefined;
  }
}

/** A function that fails is still a 200, with a header that says so. */
function answer(response: ServerResponse, outcome: Outcome): void {
  if (!outcome.ok) {
    response.writeHead(200, { 'x-amz-function-error': 'Unhandled' }).end(JSON.stringify(outcome.error));
    return;
  }
  const payload = JSON.stringify(outcome.result ?? null);
  if (Buffer.byteLength(payload) <= PAYLOAD_BYTES) {
    response.end(payload);
    return;
  }
  const errorMessage = `Response payload size exceeded maximum allowed payload size (${PAYLOAD_BYTES} bytes).`;
  answer(response, { ok: false, error: { errorType: 'Function.ResponseSizeTooLarge', errorMessage } });
}

function refuse(response: ServerResponse, status: number, type: string, message: string): void {
  response.writeHead(status, { 'x-amzn-errortype': type }).end(JSON.stringify({ Type: 'User', message }));
}
