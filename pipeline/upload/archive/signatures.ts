const ZIP_SIGNATURE = 'PK';
const GZIP_SIGNATURE = '\x1f\x8b';
const TAR_SIGNATURE = { text: 'ustar', at: 257 };

/** How much of a file's start tells its kind: a tar's header. */
export const SIGNATURE_BYTES = 512;

export function archiveKindOf(firstBytes: Uint8Array): 'zip' | 'gzip' | 'tar' | undefined {
  const start = Buffer.from(firstBytes).toString('latin1');
  if (start.startsWith(GZIP_SIGNATURE)) return 'gzip';
  if (start.startsWith(TAR_SIGNATURE.text, TAR_SIGNATURE.at)) return 'tar';
  return start.startsWith(ZIP_SIGNATURE) ? 'zip' : undefined;
}
