import yauzl from 'yauzl';
import { messageOf } from '../../../engine/grader-error.ts';
import type { ReadRange } from './block-reader.ts';
import { DamagedZip } from './entry.ts';

const RECORD_SIGNATURE = 0x02014b50;
/** Without Zip64, the count of records has 16 bits. */
const LARGEST_COUNT = 0xffff;

export interface Directory {
  /** How many records the zip says it has. */
  readonly count: number;
  readonly records: AsyncIterable<yauzl.Entry>;
}

/** yauzl would not take the zip; the message is yauzl's. */
export class UnreadableDirectory extends Error {}

/** A zip's central directory, as yauzl parses it. What `readRange` throws comes out unchanged. */
export async function openDirectory(size: number, readRange: ReadRange): Promise<Directory> {
  // yauzl reports a failed read as it does a bad zip, so the read's own error is kept here to tell them apart.
  let readFailure: { error: unknown } | undefined;

  function rethrow(error: unknown): never {
    throw readFailure ? readFailure.error : new UnreadableDirectory(messageOf(error));
  }

  class Reader extends yauzl.RandomAccessReader {
    override read(into: Buffer, at: number, length: number, start: number, done: (error: Error | null) => void): void {
      readRange(start, start + length).then(
        (bytes) => {
          into.set(bytes, at);
          done(null);
        },
        (error: unknown) => {
          readFailure = { error };
          done(new Error('The read failed.'));
        },
      );
    }
  }

  const options = { decodeStrings: false, validateEntrySizes: false, autoClose: false };
  const zip = await yauzl.fromRandomAccessReaderPromise(new Reader(), size, options).catch(rethrow);

  // Past 65,535 records, some versions of Finder let the count wrap round rather than use Zip64.
  // Trusting it would drop files in silence, so the directory ends only where its records do.
  async function hasMore(): Promise<boolean> {
    if (zip.entriesRead < zip.entryCount) return true;
    const cursor = Number(zip.readEntryCursor);
    const signature = (await readRange(cursor, cursor + 4)).readUInt32LE(0);
    if (signature !== RECORD_SIGNATURE) return false;
    zip.entryCount++;
    return true;
  }

  async function* records(): AsyncGenerator<yauzl.Entry> {
    const parsed = zip.eachEntry();
    const stated = zip.entryCount;
    while (await hasMore()) {
      const { value } = await parsed.next().catch(rethrow);
      yield value;
    }
    if (!countAgrees(stated, zip.entriesRead)) throw new DamagedZip('its list of files has the wrong length');
  }

  return { count: zip.entryCount, records: records() };
}

/** A count too large for its field may have stopped at the largest, or wrapped round. */
function countAgrees(stated: number, found: number): boolean {
  if (stated === found) return true;
  if (found <= LARGEST_COUNT) return false;
  return stated === LARGEST_COUNT || stated === found % (LARGEST_COUNT + 1);
}
