import { plural } from '../../engine/wording.ts';
import { inputKey, runFolder, submissionFiles } from '../../pipeline/keys.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';
import { pathsOf } from './submit.ts';
import type { Uploaded } from './upload.ts';

/** What went, and what stayed: an upload never deletes, so results may rest on files that the user has forgotten. */
export function uploadNotes(verb: string, run: string, uploads: readonly Upload[], uploaded: Uploaded): string[] {
  const { sent, replaced, versions } = uploaded;
  const counts = [
    `${verb} ${plural(sent.length, 'file')} to run ${run}`,
    replaced > 0 && `${replaced} in place of an earlier one`,
    sent.length < uploads.length && `${plural(uploads.length - sent.length, 'file')} unchanged`,
  ];

  const ours = new Set(uploads.map(({ key }) => key));
  const leftovers = [...versions.keys()].filter((key) => !ours.has(key));
  const touched = leftovers.length > 0 ? pathsOf(ours) : new Set<string>();
  const paths = [...pathsOf(leftovers)];
  const apart = paths.filter((path) => !touched.has(path));
  const mixedIn = paths
    .filter((path) => touched.has(path))
    .flatMap((path) => submissionFiles.map((name) => inputKey({ run, path }, name)))
    .filter((key) => versions.has(key) && !ours.has(key))
    .map((key) => key.slice(runFolder('submissions', run).length));
  const warnings = [
    leftovers.includes(inputKey({ run, path: '.' }, 'dictionary.txt')) &&
      'The run has a dictionary from an earlier upload, so dictionary rules apply. Use another --run for exam rules.',
    mixedIn.length > 0 &&
      `The run's earlier copy is used for ${plural(mixedIn.length, 'file')} that this upload lacks, such as ${mixedIn[0]}.`,
    apart.length > 0 &&
      `The run keeps ${plural(apart.length, 'earlier submission')} that this upload lacks, such as ${apart[0]}. Each keeps its own board.`,
  ];
  return [`${counts.filter(Boolean).join('; ')}.`, ...warnings.filter(Boolean).map((text) => `warning: ${text}`)];
}
