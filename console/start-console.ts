import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { type Client, GraderError, type StoreLocation } from '../client/index.ts';
import { uploadsIn } from '../client/kept/uploads.ts';
import { messageOf } from '../engine/grader-error.ts';
import { address } from './addresses.ts';
import { consoleApp } from './app.ts';
import { Jobs } from './jobs/jobs.ts';
import { keepSweeping } from './uploads/keep-sweeping.ts';

export interface ConsoleOptions {
  readonly client: Client;
  /** Where the client's store is. Each job opens it for itself. */
  readonly location: StoreLocation;
  readonly folder: string;
  /** 0 takes a free one. */
  readonly port: number;
}

export interface RunningConsole {
  /** With the token. */
  readonly address: string;
  /** Stops the jobs that are running, and then the server. */
  stop(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';

export async function startConsole({ client, location, folder, port }: ConsoleOptions): Promise<RunningConsole> {
  const store = await client.storePlace();
  const uploads = uploadsIn(store.keptFolder);
  // By default Node gives a request five minutes to arrive, which a large upload may pass.
  // An address may hold a long SQL query, which a request repeats in other headers.
  const server = createServer({ requestTimeout: 0, maxHeaderSize: 256 * 1024 });
  const entry = { port: await listen(server, port), token: randomBytes(32).toString('base64url') };
  const jobs = new Jobs(location);
  const app = consoleApp({ client, store, jobs, uploads, folder: resolve(folder) }, entry);
  server.on('request', getRequestListener(app.fetch));
  const stopSweeping = keepSweeping(uploads);
  return {
    address: `http://${LOOPBACK}:${entry.port}${address('/', { token: entry.token })}`,
    async stop() {
      stopSweeping();
      server.close();
      server.closeAllConnections();
      await jobs.stopAll();
    },
  };
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'another program uses it' : messageOf(error);
    throw new GraderError('conflict', `Cannot listen on port ${port}: ${cause}. --port 0 takes a free one.`);
  }
  return (server.address() as AddressInfo).port;
}
