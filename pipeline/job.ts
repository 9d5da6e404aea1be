import {
  assignmentKey,
  inputKey,
  isSegment,
  isSubmissionFile,
  prefixes,
  refusalKey,
  runFolder,
  sharingKey,
  strayRowId,
  summaryKey,
  unmarkedKey,
  unreadKey,
  unsummarisedKey,
} from './keys.ts';
import type { StudentId } from './mark/stored/records.ts';
import type { SubmissionId } from './row.ts';
import { mayBeAnAssignment, meantName } from './upload/near-miss.ts';

/** What a changed key asks for. Jobs with the same `key` are the same job. */
export type Job = { readonly key: string } & (
  | { readonly kind: 'submission'; readonly id: SubmissionId }
  /** Queues the folders below `id` that have no board of their own. */
  | { readonly kind: 'shared-board'; readonly id: SubmissionId }
  | {
      readonly kind: 'stray';
      readonly id: SubmissionId;
      readonly message?: string;
      /** Set where it takes the file's content to tell. Other files go by an assignment's name, and most manifests are good. */
      readonly onlyIf?: 'a-course' | 'a-bad-manifest';
    }
  | { readonly kind: 'zip'; readonly run: string }
  | { readonly kind: 'whole-run' | 'summary' | 'announcement'; readonly run: string }
  | { readonly kind: 'request' }
  /** An `upload` to a run's inbox only asks for the `inbox` to be read. */
  | { readonly kind: 'upload' | 'inbox'; readonly run: string }
  | { readonly kind: 'student'; readonly id: StudentId }
);

export const MAX_KEY_BYTES = 1024;

export const MISPLACED_ASSIGNMENT =
  'An assignment serves a whole run, and is read only as assignment.yaml in its top folder. Move it there, or delete it.';

/** No job for a folder marker, or a file such as `notes.pdf` that was never meant to be graded. */
export function jobFor(key: string): Job | undefined {
  if (key.startsWith(prefixes.requests)) return { kind: 'request', key };
  if (!key.startsWith(prefixes.submissions)) return followUpFor(key);
  const folders = key.slice(prefixes.submissions.length).split('/');
  const name = folders.pop() ?? '';
  const [run, ...path] = folders;
  if (run === undefined || !isSubmissionFile(name) || !folders.every(isSegment))
    return otherFileJob(key, folders, name);

  const id = { run, path: path.join('/') || '.' };
  // No key of a submission, input or result, is longer than this one.
  if (Buffer.byteLength(inputKey(id, 'ending.json')) > MAX_KEY_BYTES) {
    return strayJob(key, 'This key is too long: the keys beside it would pass 1,024 bytes. Shorten the folder names.');
  }
  return submissionJob(id);
}

export const submissionJob = (id: SubmissionId): Job => ({ kind: 'submission', key: inputKey(id, 'board.txt'), id });

const strayJob = (key: string, message?: string): Job => ({ kind: 'stray', key, id: strayRowId(key), message });

/** For a key below submissions/ that is not a submission's file in a good place. */
function otherFileJob(key: string, folders: readonly string[], name: string): Job | undefined {
  if (name.startsWith('._')) return undefined;
  const [run] = folders;
  const isAtTopOfRun = run !== undefined && isSegment(run) && folders.length === 1;
  if (key === refusalKey(run ?? '')) return strayJob(key);
  if (name === 'manifest.json' && isAtTopOfRun)
    return { kind: 'stray', key, id: strayRowId(key), onlyIf: 'a-bad-manifest' };

  if (/\.zip$/i.test(name)) {
    const stem = name.slice(0, -'.zip'.length);
    if (run === undefined && name.endsWith('.zip') && isSegment(stem)) return { kind: 'zip', key, run: stem };
    return strayJob(key, 'A zip is unpacked only as submissions/<run>.zip, with .zip in lower case. Move it there.');
  }

  if (mayBeAnAssignment(name)) {
    if (isAtTopOfRun && key === assignmentKey(run)) return { kind: 'whole-run', key, run };
    return { kind: 'stray', key, id: strayRowId(key), message: MISPLACED_ASSIGNMENT, onlyIf: 'a-course' };
  }

  const meant = isSubmissionFile(name) ? name : meantName(name);
  if (meant === undefined) return undefined;
  if (run === undefined) return strayJob(key, `This file is outside any run. Move it to submissions/<run>/${meant}.`);
  if (!folders.every(isSegment))
    return strayJob(key, 'A folder in this key has an empty name, or is . or .. Rename it.');
  if (meant !== name) return strayJob(key, `Only the exact name ${meant} is read. Rename this file, or delete it.`);
  // Of the names that can be meant, only the dictionary's is left.
  if (isAtTopOfRun) return { kind: 'whole-run', key, run };
  return strayJob(key, 'A dictionary serves a whole run. Move it to the top folder of the run.');
}

/** For a key outside submissions/: an inbox, and the work that the pipeline sets itself. */
function followUpFor(key: string): Job | undefined {
  const [, name = '', ...path] = key.split('/');
  if (!isSegment(name)) return undefined;
  const id = { run: name, path: path.join('/') };
  if (id.path !== '' && key === sharingKey(id)) return { kind: 'shared-board', key, id };
  if (path.length > 0 && key.startsWith(prefixes.inbox))
    return { kind: 'upload', key: runFolder('inbox', name), run: name };
  if (key === unreadKey(name)) return { kind: 'inbox', key, run: name };
  if (isSegment(id.path) && key === unmarkedKey(name, id.path))
    return { kind: 'student', key, id: { run: name, folder: id.path } };
  if (key === unsummarisedKey(name)) return { kind: 'summary', key, run: name };
  const run = name.slice(0, -'.json'.length);
  return isSegment(run) && key === summaryKey(run) ? { kind: 'announcement', key, run } : undefined;
}

/** One job for all the keys that ask for it. A board asks for two, since other folders may share it. */
export function jobsFor(keys: Iterable<string>): Job[] {
  const jobs = new Map<string, Job>();
  for (const key of keys) {
    const job = jobFor(key);
    if (job) jobs.set(job.key, job);
    if (job?.kind !== 'submission' || key !== job.key) continue;
    const sharing = sharingKey(job.id);
    jobs.set(sharing, { kind: 'shared-board', key: sharing, id: job.id });
  }
  return [...jobs.values()];
}
