import { jobFor } from './job.ts';
import { isSegment, NO_RUN, prefixes } from './keys.ts';
import type { Bucket } from './stores.ts';

/** The runs that have any file. The bucket is asked, since a run may have files and no rows yet. */
export async function listRuns(bucket: Bucket): Promise<string[]> {
  const runs = new Set<string>();
  for (const prefix of [prefixes.submissions, prefixes.marking]) {
    for (const name of await bucket.children(prefix)) {
      const run = name.endsWith('/') ? runOfFolder(name.slice(0, -1)) : runOfFile(prefix + name);
      if (run !== undefined) runs.add(run);
    }
  }
  for (const prefix of [prefixes.inbox, prefixes.links]) {
    for (const name of await bucket.children(prefix)) {
      if (name.endsWith('/')) runs.add(runOfFolder(name.slice(0, -1)));
    }
  }
  return [...runs].sort();
}

const runOfFolder = (name: string): string => (isSegment(name) ? name : NO_RUN);

function runOfFile(key: string): string | undefined {
  const job = jobFor(key);
  if (!job) return undefined;
  return job.kind === 'zip' ? job.run : NO_RUN;
}
