import { readFileSync, statSync } from 'node:fs';
import { GraderError } from '../../engine/grader-error.ts';
import { decodeFile } from '../../engine/read/decode-text.ts';
import { whyUnreadable } from '../disk/list-folder.ts';

const MOST_BYTES = 32 << 20;

/** One of the instructor's own files: settings, overrides or a gradebook. */
export function readText(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error('this is a folder, not a file');
    if (stats.size > MOST_BYTES) throw new Error('it is over the limit of 32 MiB');
    return decodeFile(readFileSync(path), path);
  } catch (error) {
    throw new GraderError('bad-input', `${path}: ${whyUnreadable(path, error)}.`);
  }
}
