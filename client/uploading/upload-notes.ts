import { plural } from '../../engine/wording.ts';
import {
  assignmentKey,
  dictionaryKey,
  inputKey,
  manifestKey,
  runFolder,
  submissionFiles,
} from '../../pipeline/keys.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';
import { info, type Notice, warning } from '../../views/notice.ts';
import { pathsOf } from './submit.ts';
import type { Uploaded } from './upload.ts';

/** What went, and what stayed. */
export function uploadNotes(verb: string, run: string, uploads: readonly Upload[], uploaded: Uploaded): Notice[] {
  const { sent, replaced, versions } = uploaded;
  const counts = [`${verb} ${plural(sent.length, 'file')} to run ${run}`];
  if (replaced > 0) counts.push(`${replaced} in place of an earlier one`);
  if (sent.length < uploads.length) counts.push(`${plural(uploads.length - sent.length, 'file')} unchanged`);

  const ours = new Set(uploads.map(({ key }) => key));
  const leftovers = new Set([...versions.keys()].filter((key) => !ours.has(key) && key !== manifestKey(run)));
  return [info(`${counts.join('; ')}.`), ...leftoverWarnings(run, ours, leftovers).map(warning)];
}

/** An upload never deletes, so results may rest on files that the user has forgotten. */
function leftoverWarnings(run: string, ours: ReadonlySet<string>, leftovers: ReadonlySet<string>): string[] {
  if (leftovers.size === 0) return [];
  const ourPaths = pathsOf(ours);
  const earlierPaths = [...pathsOf(leftovers)];
  const warnings: string[] = [];

  if (leftovers.has(assignmentKey(run))) {
    warnings.push('The run has an assignment.yaml from an earlier upload, which applies. --preset exam replaces it.');
  }
  if (leftovers.has(dictionaryKey(run))) {
    warnings.push(
      'The run has a dictionary from an earlier upload, so dictionary rules apply. Use another --run for exam rules.',
    );
  }
  const mixedIn = earlierPaths
    .filter((path) => ourPaths.has(path))
    .flatMap((path) => submissionFiles.map((name) => inputKey({ run, path }, name)))
    .filter((key) => leftovers.has(key))
    .map((key) => key.slice(runFolder('submissions', run).length));
  if (mixedIn.length > 0) {
    const files = plural(mixedIn.length, 'file');
    warnings.push(`The run's earlier copy is used for ${files} that this upload lacks, such as ${mixedIn[0]}.`);
  }
  const apart = earlierPaths.filter((path) => !ourPaths.has(path));
  if (apart.length > 0) {
    const submissions = plural(apart.length, 'earlier submission');
    const haveBoards = apart.every((path) => leftovers.has(inputKey({ run, path }, 'board.txt')));
    const boards = haveBoards ? ' Each keeps its own board.' : '';
    warnings.push(`The run keeps ${submissions} that this upload lacks, such as ${apart[0]}.${boards}`);
  }
  return warnings;
}
