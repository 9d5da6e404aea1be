// Work for one request, in a process of its own: SQL that may never end, or reading that would hold up other pages.
import { fork } from 'node:child_process';
import type { Readable } from 'node:stream';
import { consoleJobScript } from '../../client/assets.ts';
import { GraderError, type Notice } from '../../client/index.ts';
import type { Order } from './do-task.ts';
import type { News } from './task.ts';

export type Outcome<Result> = { readonly notices: readonly Notice[] } & (
  | { readonly result: Result; readonly error?: undefined }
  | { readonly error: GraderError }
);

export interface RequestWork<Result> {
  /** What the task sends. It is whole only if the outcome has no error. */
  readonly output: Readable;
  readonly outcome: Promise<Outcome<Result>>;
  stop(): void;
}

const ENDED_EARLY = 'The work ended before it was finished. It may have run out of memory.';

export function workForRequest<Result>(order: Order, signal: AbortSignal): RequestWork<Result> {
  // SQLite hears no other signal while it works.
  const child = fork(consoleJobScript(), {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    signal,
    killSignal: 'SIGKILL',
  });
  const output = child.stdout as Readable;
  const notices: Notice[] = [];
  const outcome = new Promise<Outcome<Result>>((resolve) => {
    const fail = (error: GraderError): void => resolve({ notices, error });
    child.on('message', (news: News) => {
      if ('notice' in news) notices.push(news.notice);
      else if ('result' in news) resolve({ notices, result: news.result as Result });
      else if ('error' in news) fail(new GraderError(news.code ?? 'internal', news.error));
    });
    child.on('error', (error) => fail(new GraderError(signal.aborted ? 'aborted' : 'internal', error.message)));
    child.on('close', () => fail(new GraderError('internal', ENDED_EARLY)));
  });
  child.send({ ...order, mayBeKilled: true } satisfies Order);

  function stop(): void {
    child.kill('SIGKILL');
    output.destroy();
  }
  return { output, outcome, stop };
}
