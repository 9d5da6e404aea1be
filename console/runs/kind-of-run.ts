import { GraderError, type ListedRun } from '../../client/index.ts';
import type { Services } from '../services.ts';

/** Throws if there is no such run. */
export async function kindOfRun({ client, store }: Services, name: string): Promise<ListedRun['kind']> {
  const found = (await client.runs()).find(({ run }) => run === name);
  if (!found) throw new GraderError('not-found', `There is no run "${name}" in ${store.name}.`);
  return found.kind;
}
