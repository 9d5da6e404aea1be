// What one argument of diff names. A run's name has no slash, so `./NAME` is always a file, and `NAME/` always a run.
import { existsSync, statSync } from 'node:fs';
import { GraderError } from '../../../engine/grader-error.ts';
import { isSegment } from '../../../pipeline/keys.ts';

export type Side = { readonly file: string } | { readonly run: string };

/** A folder is not one: most runs are named after a folder. */
export const isFile = (name: string): boolean => existsSync(name) && !statSync(name).isDirectory();

const withoutLastSlash = (name: string): string => name.replace(/\/$/, '');

export const couldBeRun = (name: string): boolean => isSegment(withoutLastSlash(name));

export function findSide(name: string, runs: readonly string[], store: string): Side {
  if (!couldBeRun(name)) return { file: name };
  const run = withoutLastSlash(name);
  const isRun = runs.includes(run);
  if (isRun && isFile(name)) {
    const advice = `Write ./${name} for the file, or ${name}/ for the run.`;
    throw new GraderError('usage', `"${name}" is both a file and a run in ${store}. ${advice}`);
  }
  if (isRun) return { run };
  if (isFile(name)) return { file: name };
  const advice = 'The command "results" lists the runs.';
  throw new GraderError('not-found', `"${name}" is neither a file nor a run in ${store}. ${advice}`);
}
