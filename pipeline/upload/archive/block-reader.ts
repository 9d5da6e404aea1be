import { DamagedZip } from './entry.ts';
import type { ZipSource } from './source.ts';

/** The result may be a view of a cached block: copy it before keeping or changing it. */
export type ReadRange = (start: number, end: number) => Promise<Buffer>;

const blocksKept = 48;

/** Reads a source a block at a time, since a request to S3 for each small file would be slow and dear. */
export function blockReader(source: ZipSource): ReadRange {
  const blockSize = source.blockSize ?? 2 ** 20;
  // Promises, so that readers of one block share one request. The least recently used comes first.
  const blocks = new Map<number, Promise<Buffer>>();
  let newest = -1;

  async function fetchRange(start: number, end: number): Promise<Buffer> {
    const bytes = await source.read(start, end);
    if (bytes.length !== end - start) throw new Error(`Asked for ${end - start} bytes of a zip, got ${bytes.length}.`);
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  function block(index: number): Promise<Buffer> {
    let bytes = blocks.get(index);
    if (bytes && index === newest) return bytes;
    if (!bytes) {
      bytes = fetchRange(index * blockSize, Math.min((index + 1) * blockSize, source.size));
      // Whoever asked gets the error; the next reader tries afresh.
      bytes.catch(() => blocks.delete(index));
    }
    blocks.delete(index);
    blocks.set(index, bytes);
    newest = index;
    if (blocks.size > blocksKept) blocks.delete(blocks.keys().next().value as number);
    return bytes;
  }

  return async (start, end) => {
    if (end > source.size) throw new DamagedZip('it points past its own end');
    if (start === end) return Buffer.alloc(0);
    if (end - start > blockSize) return fetchRange(start, end);
    const index = Math.floor(start / blockSize);
    const head = (await block(index)).subarray(start - index * blockSize, end - index * blockSize);
    return head.length === end - start ? head : Buffer.concat([head, await block(index + 1)], end - start);
  };
}
