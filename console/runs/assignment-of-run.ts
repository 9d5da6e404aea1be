import { join, relative } from 'node:path';
import type { ListedAssignment } from '../../client/assignments/list-assignments.ts';
import { rememberedAssignment } from '../../client/kept/assignment-notes.ts';
import { allOf } from '../../engine/wording.ts';
import type { ResultOf } from '../jobs/tasks.ts';
import type { Services } from '../services.ts';

export interface AssignmentOfRun {
  /** Absent unless it is certain enough to be preselected. */
  readonly path?: string;
  /** How it is known, or why it is not. */
  readonly reason: string;
}

export async function assignmentOfRun(
  { store, folder, jobs }: Services,
  run: string,
  assignments: readonly Pick<ListedAssignment, 'path'>[],
  signal: AbortSignal,
): Promise<AssignmentOfRun> {
  const paths = new Map(assignments.map(({ path }) => [join(folder, path), path]));
  const remembered = await rememberedAssignment(store.keptFolder, run);
  if (remembered !== undefined) {
    const path = paths.get(remembered);
    if (path === undefined) return { reason: `The run was marked with ${remembered}, which is not among these.` };
    return { path, reason: `The console last marked this run with ${path}.` };
  }

  const outcome = await jobs.forRequest('foldersWithCasesOf', { run, folders: [...paths.keys()] }, signal).outcome;
  if (outcome.error) throw outcome.error;
  const [path, ...others] = outcome.result.flatMap((found) => paths.get(found) ?? []);
  if (path === undefined) return { reason: "None of these holds the run's cases." };
  if (others.length > 0)
    return { reason: `${allOf([path, ...others])} all hold the run's cases. Choose the right one.` };
  return { path, reason: `Only ${path} holds the run's cases.` };
}

export async function compareWithRun(
  { jobs }: Services,
  run: string,
  cases: string,
  signal: AbortSignal,
): Promise<ResultOf<'compareCases'>> {
  const outcome = await jobs.forRequest('compareCases', { run, cases }, signal).outcome;
  if (outcome.error) throw outcome.error;
  return outcome.result;
}

/** Two assignments may have the same cases, and each its own overrides.csv. */
export async function doubtsAboutFolder({ store, folder }: Services, run: string, cases: string): Promise<string[]> {
  const remembered = await rememberedAssignment(store.keptFolder, run);
  if (remembered === undefined || remembered === cases) return [];
  return [`The console last marked this run with ${relative(folder, remembered) || 'this folder'}.`];
}
