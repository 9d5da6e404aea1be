import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { consoleJobScript } from '../../client/assets.ts';
import type { Notice, Progress, StoreLocation } from '../../client/index.ts';
import type { Order } from './do-task.ts';
import { type RequestWork, workForRequest } from './for-request.ts';
import type { News } from './task.ts';
import type { InputOf, ResultOf, TaskName } from './tasks.ts';

export interface About {
  /** Such as `Marking exam`. */
  readonly title: string;
  /** The run or the assignment that the job is about. */
  readonly run?: string;
  readonly assignment?: string;
  /** The page to go on to, once it is done. */
  readonly next: string;
}

export interface Job<Name extends TaskName = TaskName> extends About {
  readonly id: string;
  readonly task: Name;
  readonly input: InputOf<Name>;
  state: 'running' | 'done' | 'failed' | 'cancelled';
  progress?: Progress;
  readonly notices: Notice[];
  result?: ResultOf<Name>;
  error?: string;
}

/** How long a job gets to stop by itself. Whatever it has stored is whole, however it ends. */
const GRACE_MS = 5000;

interface Running {
  readonly child: ChildProcess;
  readonly ended: Promise<void>;
  isCancelled: boolean;
}

/** The console's long work. It belongs to the server, so a reload loses nothing. */
export class Jobs {
  readonly #location: StoreLocation;
  readonly #jobs = new Map<string, Job>();
  readonly #running = new Map<string, Running>();

  constructor(location: StoreLocation) {
    this.#location = location;
  }

  start<Name extends TaskName>(task: Name, input: InputOf<Name>, about: About): Job<Name> {
    const job: Job<Name> = { ...about, id: randomUUID(), task, input, state: 'running', notices: [] };
    // In a group of its own, so that Ctrl-C reaches only the console, which then stops it.
    const child = fork(consoleJobScript(), { stdio: ['ignore', 'ignore', 'inherit', 'ipc'], detached: true });
    child.on('message', (news: News) => hear(job, news));
    child.on('error', (error) => hear(job, { error: error.message }));
    child.send({ task, input, location: this.#location } satisfies Order);
    const ended = new Promise((resolve) => child.once('close', resolve)).then(() => this.#end(job));
    this.#jobs.set(job.id, job);
    this.#running.set(job.id, { child, ended, isCancelled: false });
    return job;
  }

  /** For work that is no job: it is listed nowhere, and ends with the request that wants it. */
  forRequest<Name extends TaskName>(
    task: Name,
    input: InputOf<Name>,
    signal: AbortSignal,
  ): RequestWork<ResultOf<Name>> {
    return workForRequest({ task, input, location: this.#location }, signal);
  }

  get(id: string): Job | undefined {
    return this.#jobs.get(id);
  }

  /** The newest first. */
  all(): Job[] {
    return [...this.#jobs.values()].reverse();
  }

  /** The newest first. */
  ofTask<Name extends TaskName>(task: Name): Job<Name>[] {
    return this.all().filter((job) => job.task === task) as Job<Name>[];
  }

  /** Returns once the job has ended. */
  async cancel(id: string): Promise<void> {
    const running = this.#running.get(id);
    if (!running) return;
    running.isCancelled = true;
    if (running.child.connected) running.child.send('cancel');
    const timer = setTimeout(() => running.child.kill('SIGKILL'), GRACE_MS);
    await running.ended;
    clearTimeout(timer);
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.#running.keys()].map((id) => this.cancel(id)));
  }

  #end(job: Job): void {
    const isCancelled = this.#running.get(job.id)?.isCancelled;
    this.#running.delete(job.id);
    if (job.result !== undefined) {
      job.state = 'done';
    } else if (isCancelled) {
      job.state = 'cancelled';
    } else {
      job.state = 'failed';
      job.error ??= 'The work ended before it was finished.';
    }
  }
}

function hear(job: Job, news: News): void {
  if ('progress' in news) job.progress = news.progress;
  else if ('notice' in news) job.notices.push(news.notice);
  else if ('result' in news) job.result = news.result as Job['result'];
  else job.error = news.error;
}
