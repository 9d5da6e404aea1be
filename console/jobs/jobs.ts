import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { GraderError, type Notice, type Progress, type StoreLocation } from '../../client/index.ts';
import { type RequestWork, workForRequest } from './for-request.ts';
import { type JobProcess, startProcess } from './job-process.ts';
import type { News } from './task.ts';
import type { InputOf, ResultOf, TaskName } from './tasks.ts';

export interface About {
  /** Such as `Marking exam`. */
  readonly title: string;
  /** The run or the assignment that the job is about. A run has one job at a time. */
  readonly run?: string;
  readonly assignment?: string;
  /** The page to go on to, once it is done. */
  readonly next: string;
  /** The page from which to try again, if it fails or is cancelled. */
  readonly retry?: string;
  /** A page of its own that shows the job, in place of the usual one. It is given the job's id as `job`. */
  readonly page?: string;
}

export interface Job<Name extends TaskName = TaskName> extends About {
  readonly id: string;
  readonly task: Name;
  readonly input: InputOf<Name>;
  state: 'running' | 'done' | 'failed' | 'cancelled';
  progress?: Progress;
  notices: Notice[];
  result?: ResultOf<Name>;
  error?: string;
}

const ENDED_JOBS_KEPT = 100;

interface Running {
  readonly process: JobProcess;
  /** Settles once the job's state is final. */
  readonly ended: Promise<void>;
  isCancelled: boolean;
}

/** The console's long work. It belongs to the server, so a reload loses nothing. */
export class Jobs {
  readonly #location: StoreLocation;
  readonly #jobs = new Map<string, Job>();
  readonly #running = new Map<string, Running>();
  #isStopped = false;

  constructor(location: StoreLocation) {
    this.#location = location;
  }

  /** The same work twice, as from a double click, is one job. Other work on a run that has a job is refused. */
  start<Name extends TaskName>(task: Name, input: InputOf<Name>, about: About): Job<Name> {
    const same = this.ofTask(task).find((job) => job.state === 'running' && isDeepStrictEqual(job.input, input));
    if (same) return same;
    if (this.#isStopped) throw new GraderError('aborted', 'The console is stopping.');
    if (about.run !== undefined) this.#refuseIfBusy(about.run);

    const job: Job<Name> = { ...about, id: randomUUID(), task, input, state: 'running', notices: [] };
    const process = startProcess({ task, input, location: this.#location }, (news) => hear(job, news));
    const ended = process.ended.then((signal) => this.#end(job, signal));
    this.#jobs.set(job.id, job);
    this.#running.set(job.id, { process, ended, isCancelled: false });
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

  runningOn(run: string): Job | undefined {
    return this.all().find((job) => job.run === run && job.state === 'running');
  }

  #refuseIfBusy(run: string): void {
    const other = this.runningOn(run);
    if (!other) return;
    const message = `Other work on this run has not ended: ${other.title}. Wait for it, or cancel it from the list of runs.`;
    throw new GraderError('conflict', message);
  }

  /** Returns once the job has ended. */
  async ended(id: string): Promise<void> {
    await this.#running.get(id)?.ended;
  }

  /** Returns once the job has ended. */
  async cancel(id: string): Promise<void> {
    const running = this.#running.get(id);
    if (!running) return;
    running.isCancelled = true;
    await running.process.stop();
    await running.ended;
  }

  /** Drops the ended jobs of a run, whose notices name its students. */
  forget(run: string): void {
    for (const job of this.all()) {
      if (job.run === run && job.state !== 'running') this.#jobs.delete(job.id);
    }
  }

  async stopAll(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#running.keys()].map((id) => this.cancel(id)));
  }

  #end(job: Job, signal: NodeJS.Signals | null): void {
    const isCancelled = this.#running.get(job.id)?.isCancelled;
    this.#running.delete(job.id);
    // What the work was about to do is no news once it has ended.
    job.notices = job.notices.filter(({ code }) => code !== 'about-to');
    if (job.result !== undefined) {
      job.state = 'done';
    } else if (isCancelled) {
      job.state = 'cancelled';
    } else {
      job.state = 'failed';
      job.error ??= endedEarly(signal);
    }
    const ended = this.all().filter(({ state }) => state !== 'running');
    for (const { id } of ended.slice(ENDED_JOBS_KEPT)) this.#jobs.delete(id);
  }
}

function endedEarly(signal: NodeJS.Signals | null): string {
  const cause = signal === null ? '' : `, by ${signal}. The machine may have run out of memory`;
  return `The work was ended before it was finished${cause}. What it had stored is kept.`;
}

function hear(job: Job, news: News): void {
  if ('progress' in news) job.progress = news.progress;
  else if ('notice' in news) job.notices.push(news.notice);
  else if ('result' in news) job.result = news.result as Job['result'];
  else job.error = news.error;
}
