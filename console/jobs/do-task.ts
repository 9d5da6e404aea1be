import { type Client, GraderError, openClient, type Reporting, type StoreLocation } from '../../client/index.ts';
import { pacedProgress } from '../../client/paced-progress.ts';
import { messageOf } from '../../engine/grader-error.ts';
import type { News, TaskTools } from './task.ts';
import { type TaskName, tasks } from './tasks.ts';

/** What the console sends to a job's process. */
export interface Order {
  readonly task: TaskName;
  readonly input: unknown;
  readonly location: StoreLocation;
  /** Whether it has nothing to tidy up, so that it may be killed at any moment. */
  readonly mayBeKilled?: boolean;
}

const PROGRESS_EVERY_MS = 100;

/** The last news is the result or the error. */
export async function doTask(
  order: Order,
  tell: (news: News) => void,
  send: TaskTools['send'],
  signal: AbortSignal,
): Promise<void> {
  const paced = pacedProgress(PROGRESS_EVERY_MS, (progress) => tell({ progress }));
  const reporting: Reporting = { signal, onNotice: (notice) => tell({ notice }), onProgress: paced.report };
  let opened: Client | undefined;
  async function client(): Promise<Client> {
    opened ??= await openClient(order.location, reporting);
    return opened;
  }

  const task = tasks[order.task] as (input: unknown, tools: TaskTools) => Promise<unknown>;
  try {
    tell({ result: (await task(order.input, { client, reporting, send })) ?? null });
  } catch (error) {
    tell({ error: messageOf(error), code: error instanceof GraderError ? error.code : undefined });
  } finally {
    paced.stop();
    await opened?.close();
  }
}
