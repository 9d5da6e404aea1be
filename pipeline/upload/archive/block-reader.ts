import { LRUCache } from 'lru-cache';
import { DamagedZip } from './entry.ts';
import type { ZipSource } from './source.ts';

/** The result may be a view of a cached block: copy it before keeping or changing it. */
export type ReadRange = (start: number, end: number) => Promise<Buffer>;

const DEFAULT_BLOCK_SIZE = 2 ** 20;
const BLOCKS_KEPT = 48;

/** Reads a source a block at a time, since a request to S3 for each small file would be slow and dear. */
export function blockReader(source: ZipSource): ReadRange {
  const blockSize = source.blockSize ?? DEFAULT_BLOCK_SIZE;
  // Promises, so that readers of one block share one request.
  const blocks = new LRUCache<number, Promise<Buffer>>({ max: BLOCKS_KEPT });

  async function fetchRange(start: number, end: number): Promise<Buffer> {
    const bytes = await source.read(start, end);
    if (bytes.length !== end - start) throw new Error(`Asked for ${end - start} bytes of a zip, got ${bytes.length}.`);
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  function readBlock(index: number): Promise<Buffer> {
    const cached = blocks.get(index);
    if (cached) return cached;
    const start = index * blockSize;
    const block = fetchRange(start, Math.min(start + blockSize, source.size));
    blocks.set(index, block);
    // Whoever asked gets the error; the next reader tries afresh.
    block.catch(() => blocks.delete(index));
    return block;
  }

  return async (start, end) => {
    if (end > source.size) throw new DamagedZip('it points past its own end');
    const length = end - start;
    if (length === 0) return Buffer.alloc(0);
    if (length > blockSize) return fetchRange(start, end);

    const index = Math.floor(start / blockSize);
    const offset = start - index * blockSize;
    const inFirstBlock = (await readBlock(index)).subarray(offset, offset + length);
    if (inFirstBlock.length === length) return inFirstBlock;
    return Buffer.concat([inFirstBlock, await readBlock(index + 1)], length);
  };
}
