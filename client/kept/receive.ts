// Writes an upload to the disk as it comes. A file is sent as it is. A folder is sent as one line of JSON that lists
// its files, and then their bytes in that order: one request, so that it is either whole or refused.
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { GraderError } from '../../engine/grader-error.ts';
import { quotePath } from '../../engine/wording.ts';
import { codeOf, writing } from '../disk/file-errors.ts';
import { bytesIn, MOST_BYTES_SENT, MOST_LISTING_BYTES, readListing, refusal, tooLarge } from './check-upload.ts';
import { PRIVATE } from './notes.ts';

export interface Incoming {
  readonly name: string;
  readonly isFolder: boolean;
  readonly mayLackEmptyFolders?: boolean;
  /** How many bytes the sender says will come. */
  readonly length?: number;
  readonly body: AsyncIterable<Uint8Array>;
}

interface Size {
  readonly files: number;
  readonly bytes: number;
}

const brokeOff = (name: string): GraderError => refusal(name, 'it broke off before its end. Drop it again.');

export async function receive(incoming: Incoming, path: string): Promise<Size> {
  const { name, isFolder, length } = incoming;
  if (length !== undefined && length > MOST_BYTES_SENT) throw tooLarge(name);
  const body = bodyReader(incoming);
  if (isFolder) return receiveFolder(body, name, path);
  const bytes = await making(name, '', () => writeFile(path, body, Number.POSITIVE_INFINITY));
  if (length !== undefined && bytes !== length) throw brokeOff(name);
  return { files: 1, bytes };
}

async function receiveFolder(body: BodyReader, name: string, root: string): Promise<Size> {
  const listing = readListing(name, await body.line());
  const made = new Set<string>();
  let files = 0;

  // One by one, so that a disk that ignores letter case refuses `Ann` beside `ann`, and does not mix their work.
  async function makeFolder(path: string): Promise<void> {
    if (made.has(path)) return;
    if (path !== '.') await makeFolder(posix.dirname(path));
    await making(name, path, async () => mkdirSync(join(root, path), PRIVATE.folder));
    made.add(path);
  }

  await makeFolder('.');
  for (const [path, size] of listing) {
    if (path.endsWith('/')) {
      await makeFolder(path.slice(0, -1));
      continue;
    }
    await makeFolder(posix.dirname(path));
    const written = await making(name, path, () => writeFile(join(root, path), body, size));
    if (written < size) throw brokeOff(name);
    files++;
  }
  if (await body.take(1)) throw refusal(name, 'it changed while it was being sent. Drop it again.');
  return { files, bytes: bytesIn(listing) };
}

/** Puts a fault in making `path`, inside the upload called `name`, into the user's words. */
function making<T>(name: string, path: string, make: () => Promise<T>): Promise<T> {
  return writing(posix.join(name, path), async () => {
    try {
      return await make();
    } catch (error) {
      if (codeOf(error) === 'EEXIST') {
        throw refusal(
          name,
          `it holds ${quotePath(path)} twice, perhaps in another letter case. Rename one, or zip it.`,
        );
      }
      if (codeOf(error) === 'ENAMETOOLONG') throw refusal(name, `${quotePath(path || name)} is too long a name.`);
      throw error;
    }
  });
}

/** Returns how many bytes came, up to `size`. Synchronous calls are several times quicker on small files. */
async function writeFile(path: string, body: BodyReader, size: number): Promise<number> {
  const file = openSync(path, 'wx', PRIVATE.file);
  try {
    let written = 0;
    while (written < size) {
      const bytes = await body.take(size - written);
      if (!bytes) break;
      writeFileSync(file, bytes);
      written += bytes.length;
    }
    return written;
  } finally {
    closeSync(file);
  }
}

interface BodyReader {
  /** Up to `most` bytes. Undefined at the end. */
  take(most: number): Promise<Uint8Array | undefined>;
  line(): Promise<string>;
}

const LINE_END = 0x0a;

function bodyReader({ name, body }: Incoming): BodyReader {
  const chunks = body[Symbol.asyncIterator]();
  let waiting: Uint8Array = new Uint8Array();
  let received = 0;

  async function hasMore(): Promise<boolean> {
    while (waiting.length === 0) {
      const next = await chunks.next().catch(() => Promise.reject(brokeOff(name)));
      if (next.done) return false;
      waiting = next.value;
      received += waiting.length;
      if (received > MOST_BYTES_SENT) throw tooLarge(name);
    }
    return true;
  }

  function cut(count: number): Uint8Array {
    const bytes = waiting.subarray(0, count);
    waiting = waiting.subarray(bytes.length);
    return bytes;
  }

  return {
    take: async (most) => ((await hasMore()) ? cut(most) : undefined),
    async line() {
      const pieces: Uint8Array[] = [];
      while (await hasMore()) {
        const end = waiting.indexOf(LINE_END);
        pieces.push(cut(end === -1 ? waiting.length : end + 1));
        if (end !== -1) return Buffer.concat(pieces).toString();
        if (received > MOST_LISTING_BYTES) throw tooLarge(name);
      }
      throw brokeOff(name);
    },
  };
}
