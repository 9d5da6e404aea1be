import { type OpenedZip, openZip } from './open-zip.ts';
import { archiveKindOf, SIGNATURE_BYTES } from './signatures.ts';
import type { ZipSource } from './source.ts';

/** Goes by the first bytes, since many a `.tar` is gzipped, and many a `.zip` is a renamed tar. */
export async function openZipOrTar(source: ZipSource): Promise<OpenedZip> {
  const kind = archiveKindOf(await source.read(0, Math.min(source.size, SIGNATURE_BYTES)));
  if (kind !== 'gzip' && kind !== 'tar') return openZip(source);
  const { openTar } = await import('./open-tar.ts');
  return openTar(source, kind === 'gzip');
}
