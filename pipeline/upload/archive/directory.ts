import yauzl from 'yauzl';
import type { ReadRange } from './block-reader.ts';
import { DamagedZip } from './entry.ts';

const recordSignature = 0x02014b50;

export interface Directory {
  /** How many records the zip says it has. */
  readonly count: number;
  readonly records: AsyncIterable<yauzl.Entry>;
}

/** yauzl would not take the zip; the message is yauzl's. */
export class UnreadableDirectory extends Error {}

/** A zip's central directory, as yauzl parses it. What `readRange` throws comes out unchanged. */
export async function openDirectory(size: number, readRange: ReadRange): Promise<Directory> {
  let readFailure: { error: unknown } | undefined;
  const explained = (error: unknown): unknown =>
    readFailure ? readFailure.error : new UnreadableDirectory((error as Error).message);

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
  const zip = await yauzl.fromRandomAccessReaderPromise(new Reader(), size, options).catch((error: unknown) => {
    throw explained(error);
  });

  // Past 65,535 records, some versions of Finder let the count wrap round rather than use Zip64.
  // Trusting it would drop files in silence, so the directory ends only where its records do.
  async function hasMore(): Promise<boolean> {
    if (zip.entriesRead < zip.entryCount) return true;
    const cursor = Number(zip.readEntryCursor);
    const next = (await readRange(cursor, cursor + 4)).readUInt32LE(0);
    if (next === recordSignature) zip.entryCount++;
    return next === recordSignature;
  }

  async function* records(): AsyncGenerator<yauzl.Entry> {
    const parsed = zip.eachEntry();
    const claimed = zip.entryCount;
    while (await hasMore()) {
      const { value } = await parsed.next().catch((error: unknown) => {
        throw explained(error);
      });
      yield value;
    }
    const wrapped = zip.entriesRead > 0xffff && (claimed === 0xffff || claimed === zip.entriesRead % 0x10000);
    if (zip.entriesRead !== claimed && !wrapped) throw new DamagedZip('its list of files has the wrong length');
  }

  return { count: zip.entryCount, records: records() };
}
