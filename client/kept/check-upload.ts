// What a browser says of an upload is not trusted. Its limits are those of a zip on the command line.
import { sep } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import { plural, quotePath } from '../../engine/wording.ts';
import { isSegment } from '../../pipeline/keys.ts';
import { zipLimits } from '../../pipeline/upload/archive/refusals.ts';

/** A path below the dropped folder, and the file's size. A folder's path ends in `/`, and its size is 0. */
export type ListedFile = readonly [path: string, size: number];

/** A zip also holds the names of its files, and so does a folder's upload. */
export const MOST_LISTING_BYTES = 64 * 2 ** 20;
export const MOST_BYTES_SENT = zipLimits.bytes + MOST_LISTING_BYTES;

export const LIMITS_IN_WORDS = `${zipLimits.bytes / 2 ** 30} GiB and ${plural(zipLimits.entries, 'file')}`;

export const refusal = (name: string, cause: string): GraderError =>
  new GraderError('bad-input', `${quotePath(name)} was not uploaded: ${cause}`);

export const tooLarge = (name: string): GraderError =>
  refusal(name, `the limit is ${LIMITS_IN_WORDS}, folders included. Split it, and drop each part into the same run.`);

/** Elsewhere than on Windows, a backslash or a colon is a character like any other. */
function isPlainName(name: string): boolean {
  if (sep === '\\' && /[\\:]|[. ]$/.test(name)) return false;
  return isSegment(name) && !name.split('\\').includes('..');
}

export function checkName(name: string): void {
  if (!isPlainName(name)) throw refusal(name, 'that is not a name that a file can have.');
}

const isListedFile = (entry: unknown): entry is ListedFile =>
  Array.isArray(entry) && typeof entry[0] === 'string' && Number.isSafeInteger(entry[1]) && entry[1] >= 0;

export function readListing(name: string, json: string): ListedFile[] {
  const listing = parsed(json);
  if (!Array.isArray(listing) || !listing.every(isListedFile)) throw refusal(name, 'its list of files is damaged.');
  if (listing.length > zipLimits.entries || bytesIn(listing) > zipLimits.bytes) throw tooLarge(name);
  for (const [path] of listing) {
    const isPlain = path.replace(/\/$/, '').split('/').every(isPlainName);
    if (!isPlain) throw refusal(name, `${quotePath(path)} is not a path inside it.`);
  }
  return listing;
}

export const bytesIn = (listing: readonly ListedFile[]): number => listing.reduce((sum, [, size]) => sum + size, 0);

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
