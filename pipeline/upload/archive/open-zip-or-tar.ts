import { type OpenedZip, openZip } from './open-zip.ts';
import type { ZipSource } from './source.ts';

const GZIP_SIGNATURE = '\x1f\x8b';
const TAR_SIGNATURE = { text: 'ustar', at: 257 };
const TAR_HEADER_BYTES = 512;

/** Goes by the first bytes, since many a `.tar` is gzipped, and many a `.zip` is a renamed tar. */
export async function openZipOrTar(source: ZipSource): Promise<OpenedZip> {
  const start = Buffer.from(await source.read(0, Math.min(source.size, TAR_HEADER_BYTES))).toString('latin1');
  const isGzipped = start.startsWith(GZIP_SIGNATURE);
  if (!isGzipped && !start.startsWith(TAR_SIGNATURE.text, TAR_SIGNATURE.at)) return openZip(source);
  const { openTar } = await import('./open-tar.ts');
  return openTar(source, isGzipped);
}
