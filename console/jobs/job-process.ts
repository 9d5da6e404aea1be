import { fork } from 'node:child_process';
import { consoleJobScript } from '../../client/assets.ts';
import type { Order } from './do-task.ts';
import type { News } from './task.ts';

/** How long a job gets to stop by itself. Whatever it has stored is whole, however it ends. */
export const GRACE_MS = 5000;

export interface JobProcess {
  /** Settles after the last news, with the signal that ended the process, if one did. */
  readonly ended: Promise<NodeJS.Signals | null>;
  /** Asks it to stop, and ends it if it has not done so in time. */
  stop(): Promise<void>;
}

export function startProcess(order: Order, hear: (news: News) => void): JobProcess {
  // In a group of its own, so that Ctrl-C reaches only the console, which then stops it.
  const child = fork(consoleJobScript(), { stdio: ['ignore', 'ignore', 'inherit', 'ipc'], detached: true });
  child.on('message', hear);
  child.on('error', ({ message }) => hear({ error: message }));
  const ended = new Promise<NodeJS.Signals | null>((resolve) => child.once('close', (_, signal) => resolve(signal)));

  function send(message: Order | 'cancel'): void {
    // A message fails only if the process has gone, which `ended` tells.
    if (child.connected) child.send(message, () => {});
  }

  send(order);
  return {
    ended,
    async stop() {
      send('cancel');
      const timer = setTimeout(() => child.kill('SIGKILL'), GRACE_MS);
      await ended;
      clearTimeout(timer);
    },
  };
}
