import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { isArchive } from '../../marking/lms/download/file-kinds.ts';
import { archiveKindOf, SIGNATURE_BYTES } from '../../pipeline/upload/archive/signatures.ts';
import { reading } from '../disk/file-errors.ts';

/** These are zips too, but hold nobody's program. */
const DOCUMENT = /\.(docx|odt|pages)$/i;

/** Whether `mark` was given one student's file, and not a download. A zip or tar may have any name. */
export function isOneFile(path: string): boolean {
  if (!reading(path, () => statSync(path)).isFile() || isArchive(path)) return false;
  return DOCUMENT.test(path) || archiveKindOf(reading(path, () => startOf(path))) === undefined;
}

function startOf(path: string): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const bytes = new Uint8Array(SIGNATURE_BYTES);
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}
