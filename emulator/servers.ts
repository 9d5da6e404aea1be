import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { createRequire, register } from 'node:module';
import type { AddressInfo } from 'node:net';
import { invokedFunction } from './call-of.ts';

/** Sees each request first. Calling `pass` hands it to the server. */
export type Intercept = (request: IncomingMessage, response: ServerResponse, pass: () => void) => void;

export interface Servers {
  readonly endpoint: string;
  intercept?: Intercept;
  stop(): Promise<void>;
}

// fauxqs imports node:sqlite, which Node 20 lacks, for a file store that is never used here.
const standIn = `export const resolve = (name, context, next) => name === 'node:sqlite'
  ? { url: 'data:text/javascript,export class DatabaseSync {}', shortCircuit: true } : next(name, context);`;
register(`data:text/javascript,${encodeURIComponent(standIn)}`);

// dynalite has no types.
const dynalite: (options: { createTableMs: number }) => Server = createRequire(import.meta.url)('dynalite');

/** Longer than a client sits idle, so that the server never closes a connection that is about to be used. */
const KEEP_ALIVE_MS = 120_000;

/** S3, SQS and SNS (fauxqs) and DynamoDB (dynalite), in memory, behind one port on loopback. `lambda` serves Invoke. */
export async function startServers(port = 0, lambda?: RequestListener): Promise<Servers> {
  const fauxqs = (await import('fauxqs')).buildApp({ logger: false });
  await fauxqs.ready();
  const dynamo = dynalite({ createTableMs: 0 });

  const server = createServer((request, response) => {
    const isDynamo = String(request.headers['x-amz-target']).startsWith('DynamoDB');
    function pass(): void {
      if (isDynamo) dynamo.emit('request', request, response);
      else if (lambda && invokedFunction(request)) lambda(request, response);
      else fauxqs.routing(request, response);
    }
    if (servers.intercept) servers.intercept(request, response, pass);
    else pass();
  });
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const servers: Servers = {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop(): Promise<void> {
      server.close();
      server.closeAllConnections();
      await fauxqs.close();
    },
  };
  return servers;
}
