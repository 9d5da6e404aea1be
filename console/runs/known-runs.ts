import { GraderError, type ListedRun } from '../../client/index.ts';
import { byName } from '../../marking/names.ts';
import type { Services } from '../services.ts';

/** A new run is listed from the start of its job, before anything is stored. */
export async function runsAndJobs({ client, jobs }: Services, signal?: AbortSignal): Promise<ListedRun[]> {
  const runs = await client.runs({ signal });
  for (const { run, task, state } of jobs.all()) {
    if (run === undefined || state !== 'running' || runs.some((listed) => listed.run === run)) continue;
    if (task === 'mark' || task === 'grade') runs.push({ run, kind: task === 'mark' ? 'class' : 'pairs' });
  }
  return runs.sort((a, b) => byName(a.run, b.run));
}

/** Throws if there is no such run. */
export async function kindOfRun(services: Services, name: string): Promise<ListedRun['kind']> {
  const found = (await runsAndJobs(services)).find(({ run }) => run === name);
  if (!found) throw new GraderError('not-found', `There is no run "${name}" in ${services.store.name}.`);
  return found.kind;
}
