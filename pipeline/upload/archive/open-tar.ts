// A tar has no list of its files, so it is read from end to end, and its files are kept in memory.
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { Parser } from 'tar/parse';
import type { ReadEntry } from 'tar/read-entry';
import { GraderError } from '../../../engine/grader-error.ts';
import { quotePath } from '../../../engine/wording.ts';
import type { Entry } from './entry.ts';
import { isLitter, partsOf } from './names.ts';
import type { OpenedZip } from './open-zip.ts';
import { nameRefusal, tooManyBytes, tooManyEntries, zipLimits } from './refusals.ts';
import type { ZipSource } from './source.ts';

const CHUNK_BYTES = 2 ** 16;
/** Each entry has a header and padding, and perhaps a second header for a long name. */
const MOST_STREAM_BYTES = zipLimits.bytes + zipLimits.entries * 2048;
const DAMAGED = 'The archive is damaged, or is no tar archive. Download or make it again.';

class Refusal extends Error {}

/** Lists a tar, within the limits of a zip. What `source.read` throws is passed on. */
export async function openTar(source: ZipSource, isGzipped: boolean): Promise<OpenedZip> {
  const listing = new Listing();
  const parser = new Parser({ strict: true, zstd: false, onReadEntry: (entry) => listing.add(entry) });
  let isComplete = false;
  parser.on('eof', () => {
    isComplete = true;
  });

  async function parse(chunks: AsyncIterable<Buffer>): Promise<void> {
    let bytes = 0;
    // What follows the last entry is read too, since gzip's checksum comes at the very end.
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (bytes > MOST_STREAM_BYTES) throw new Refusal(tooManyBytes('archive'));
      if (!isComplete) parser.write(chunk);
    }
  }

  try {
    await (isGzipped ? pipeline(chunksOf(source), createGunzip(), parse) : parse(chunksOf(source)));
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, message: error.message };
    const { code = '', tarCode } = error as { code?: string; tarCode?: string };
    if (tarCode === undefined && !code.startsWith('Z_')) throw error;
    return { ok: false, message: DAMAGED };
  }
  if (!isComplete) return { ok: false, message: DAMAGED };
  return { ok: true, entries: [...listing.files.values()], folders: listing.folders };
}

async function* chunksOf(source: ZipSource): AsyncIterable<Buffer> {
  for (let start = 0; start < source.size; start += CHUNK_BYTES) {
    yield Buffer.from(await source.read(start, Math.min(start + CHUNK_BYTES, source.size)));
  }
}

class Listing {
  readonly files = new Map<string, Entry>();
  readonly folders: string[] = [];
  #entries = 0;
  #bytes = 0;

  add(entry: ReadEntry): void {
    this.#entries++;
    this.#bytes += entry.size;
    if (this.#entries > zipLimits.entries) throw new Refusal(tooManyEntries('archive'));
    if (this.#bytes > zipLimits.bytes) throw new Refusal(tooManyBytes('archive'));
    const badName = nameRefusal(entry.path, 'archive');
    if (badName) throw new Refusal(badName);

    const chunks: Buffer[] = [];
    entry.on('data', (chunk) => chunks.push(chunk));
    const parts = partsOf(entry.path.normalize());
    const path = parts.join('/');
    if (path === '' || parts.some(isLitter)) return;

    if (entry.type === 'Directory') {
      this.folders.push(path);
      return;
    }
    // Of two files with one name, tar keeps the later. But names that are not UTF-8 may only look the same.
    if (this.files.has(path) && path.includes('\ufffd')) {
      throw new Refusal(`Two files in the archive are both named ${quotePath(path)}. Use the unpacked folder.`);
    }
    const file = { path, size: entry.size, read: async () => Buffer.concat(chunks) };
    this.files.set(path, entry.linkpath ? this.#link(path, entry) : file);
  }

  /** A hard link is how tar stores a file that it was given twice. No other link is followed. */
  #link(path: string, { type, linkpath = '' }: ReadEntry): Entry {
    const target = type === 'Link' ? this.files.get(partsOf(linkpath.normalize()).join('/')) : undefined;
    if (target) return { ...target, path };
    const why = `${quotePath(path)} in the archive is a link. Put the file itself there.`;
    return { path, size: 0, read: () => Promise.reject(new GraderError('bad-input', why)) };
  }
}
