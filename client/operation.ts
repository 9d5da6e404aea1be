import { setImmediate as nextTurn } from 'node:timers/promises';
import { GraderError, messageOf } from '../engine/grader-error.ts';
import type { Store } from '../pipeline/stores.ts';
import { failure } from '../views/notice.ts';
import type { Connection } from './connection.ts';
import type { Reporter, Reporting } from './reporter.ts';

/** What every operation on a store is given. */
export interface Operation {
  readonly connection: Connection;
  readonly reporter: Reporter;
}

/** Runs one call of a client's method, and makes whatever it throws a GraderError. */
export type Perform = <T>(reporting: Reporting, act: (operation: Operation) => Promise<T>) => Promise<T>;

/** What an operation is given once its store is open. */
export interface Session {
  readonly store: Store;
  readonly reporter: Reporter;
}

export interface StoreUse {
  /** Whether to make an embedded store that does not exist yet. @default false */
  readonly create?: boolean;
  /** Whether to grade first what an earlier command left waiting. @default true */
  readonly catchUp?: boolean;
}

export async function withStore<T>(
  { connection, reporter }: Operation,
  { create = false, catchUp = true }: StoreUse,
  use: (session: Session) => Promise<T>,
): Promise<T> {
  const session = { store: await connection.open(create), reporter };
  try {
    if (catchUp) await tryToCatchUp(session);
    return await use(session);
  } finally {
    session.store.close();
  }
}

/** On a full disk, what is stored can still be read. */
async function tryToCatchUp(session: Session): Promise<void> {
  try {
    await finishBacklog(session);
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    session.reporter.tell(
      failure(`Some stored files are not graded yet, so results may be out of date. ${messageOf(error)}`),
    );
  }
}

/** Does the Lambdas' work, where there are none. */
export async function finishBacklog({ store: { backlog }, reporter }: Session): Promise<void> {
  if (!backlog) return;
  const total = backlog.size();
  let done = 0;
  for (;;) {
    await letOthersRun(reporter);
    const keys = await backlog.work();
    if (keys === 0) break;
    done += keys;
    reporter.progress('Grading files', done, total);
  }
}

/** The embedded store never waits for anything. Between batches, timers get their turn, and so does the signal. */
export async function letOthersRun({ signal }: Reporter): Promise<void> {
  await nextTurn();
  signal?.throwIfAborted();
}
