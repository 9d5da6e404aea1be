import { constants, crc32, inflateRawSync } from 'node:zlib';
import type { Entry as ZipRecord } from 'yauzl';
import { quotePath } from '../../../engine/wording.ts';
import type { ReadRange } from './block-reader.ts';
import { DamagedZip, type Entry } from './entry.ts';

/** The header before each file's data. A name and an extra field, whose lengths it gives, lie between the two. */
const LOCAL_HEADER = { signature: 0x04034b50, size: 30, nameLengthAt: 26, extraLengthAt: 28 };

export interface ZippedFile extends Entry {
  /** Where the file's header starts in the zip. */
  readonly offset: number;
}

const damaged = (path: string, fault: string): DamagedZip => new DamagedZip(`${quotePath(path)} ${fault}`);

/** Generous: packing adds only a few bytes to a file that it cannot shrink. */
const mostPackedBytes = (size: number): number => 2 * size + 1024;

/**
 * Keeps a few numbers of yauzl's record and unpacks in one call: with 300,000 small files,
 * the records and a chain of streams for each would cost far more than the files do.
 */
export function zippedFile(path: string, record: ZipRecord, readRange: ReadRange): ZippedFile {
  const { uncompressedSize: size, compressedSize, relativeOffsetOfLocalHeader: offset, crc32: checksum } = record;
  const deflated = record.isCompressed() && compressedSize > 0;

  async function read(): Promise<Uint8Array> {
    // Callers judge by `size` whether a file is safe to read, so the packed size must not dwarf it.
    if (compressedSize > mostPackedBytes(size)) throw damaged(path, 'has the wrong size');
    const header = await readRange(offset, offset + LOCAL_HEADER.size);
    if (header.readUInt32LE(0) !== LOCAL_HEADER.signature) throw damaged(path, 'is not where the zip says it is');
    const nameLength = header.readUInt16LE(LOCAL_HEADER.nameLengthAt);
    const extraLength = header.readUInt16LE(LOCAL_HEADER.extraLengthAt);
    const start = offset + LOCAL_HEADER.size + nameLength + extraLength;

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
    if (code === 'Z_DATA_ERROR' || code === 'Z_BUF_ERROR') throw damaged(path, 'cannot be unpacked');
    throw error;
  }
}
