import { constants, inflateRawSync } from 'node:zlib';
import type { Entry as ZipRecord } from 'yauzl';
import { quotePath } from '../../../engine/wording.ts';
import type { ReadRange } from './block-reader.ts';
import { crc32 } from './crc32.ts';
import { DamagedZip, type Entry } from './entry.ts';

const localHeader = { signature: 0x04034b50, size: 30, nameLengthAt: 26, extraLengthAt: 28 };

export interface ZippedFile extends Entry {
  readonly offset: number;
}

const damaged = (path: string, fault: string): DamagedZip => new DamagedZip(`${quotePath(path)} ${fault}`);

/**
 * Keeps a few numbers of yauzl's record and unpacks in one call: with 300,000 small files,
 * the records and a chain of streams for each would cost far more than the files do.
 */
export function zippedFile(path: string, record: ZipRecord, readRange: ReadRange): ZippedFile {
  const { uncompressedSize: size, compressedSize, relativeOffsetOfLocalHeader: offset, crc32: checksum } = record;
  const deflated = record.isCompressed() && compressedSize > 0;

  async function read(): Promise<Uint8Array> {
    // Callers judge by `size` whether a file is safe to read, so the packed size must not dwarf it.
    if (compressedSize > 2 * size + 1024) throw damaged(path, 'has the wrong size');
    const header = await readRange(offset, offset + localHeader.size);
    if (header.readUInt32LE(0) !== localHeader.signature) throw damaged(path, 'is not where the zip says it is');
    const lengths = header.readUInt16LE(localHeader.nameLengthAt) + header.readUInt16LE(localHeader.extraLengthAt);
    const start = offset + localHeader.size + lengths;
    const packed = await readRange(start, start + compressedSize);
    const bytes = deflated ? inflate(path, packed, size) : Buffer.from(packed);
    if (bytes.length !== size) throw damaged(path, 'has the wrong size');
    if (crc32(bytes) !== checksum) throw damaged(path, 'fails its checksum');
    return bytes;
  }

  return { path, size, offset, read };
}

function inflate(path: string, packed: Buffer, size: number): Buffer {
  // One chunk that just fits: by default each small file would hold on to 16 KiB.
  const room = Math.max(size + 1, constants.Z_MIN_CHUNK);
  try {
    return inflateRawSync(packed, { chunkSize: room, maxOutputLength: room });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') throw damaged(path, 'has the wrong size');
    throw code === 'Z_DATA_ERROR' || code === 'Z_BUF_ERROR' ? damaged(path, 'cannot be unpacked') : error;
  }
}
