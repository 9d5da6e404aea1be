import type { Bucket, Head } from '../../stores.ts';

/** A zip's bytes, wherever they lie. */
export interface ZipSource {
  readonly size: number;
  /** The bytes from `start` up to, but not including, `end`. */
  read(start: number, end: number): Promise<Uint8Array>;
  /**
   * How much to fetch at a time.
   * @default 1 MiB, which suits S3
   */
  readonly blockSize?: number;
}

export const bytesSource = (bytes: Uint8Array): ZipSource => ({
  size: bytes.length,
  read: async (start, end) => bytes.subarray(start, end),
});

export const zipIn = (bucket: Bucket, zip: Head): ZipSource => ({
  size: zip.size,
  read: (start, end) => bucket.getRange(zip, start, end),
});
