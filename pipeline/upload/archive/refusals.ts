// Why a zip cannot be used, and what to do about it. Undefined means that nothing is wrong.
import type { Entry as ZipRecord } from 'yauzl';
import { quotePath } from '../../../engine/wording.ts';
import type { ReadRange } from './block-reader.ts';
import { DamagedZip, type Entry } from './entry.ts';

export const zipLimits = { bytes: 2 ** 30, entries: 300_000 } as const;

/** What a message calls the file. A tar is an archive. */
type Kind = 'zip' | 'archive';

const splitIt = (kind: Kind): string => `Split it into smaller ${kind}s, or use the unpacked folder.`;
export const tooManyEntries = (kind: Kind): string =>
  `The ${kind} holds more than ${zipLimits.entries.toLocaleString('en')} entries, folders included. ${splitIt(kind)}`;
export const tooManyBytes = (kind: Kind): string =>
  `The ${kind} unpacks to more than ${zipLimits.bytes / 2 ** 30} GiB. ${splitIt(kind)}`;

const UNSUPPORTED_METHODS: Record<number, string> = {
  9: 'Deflate64',
  12: 'BZip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

const UNIX_FILE_TYPE = { mask: 0o170000, link: 0o120000 };

function isLink(record: ZipRecord): boolean {
  const unixMode = record.externalFileAttributes >>> 16;
  return (unixMode & UNIX_FILE_TYPE.mask) === UNIX_FILE_TYPE.link;
}

export function nameRefusal(name: string, kind: Kind): string | undefined {
  const again = `${kind === 'zip' ? 'Zip' : 'Pack'} the folder again, from the folder above it.`;
  if (/^(\/|[a-z]:\/)/i.test(name)) return `${quotePath(name)} in the ${kind} is an absolute path. ${again}`;
  if (/(^|\/)\.\.(\/|$)/.test(name)) return `${quotePath(name)} in the ${kind} climbs out of it with "..". ${again}`;
  if (name.includes('\0')) return `${quotePath(name)} in the ${kind} is not a name that a file can have. ${again}`;
  return undefined;
}

export function fileRefusal(path: string, record: ZipRecord): string | undefined {
  if (path === '') return new DamagedZip('a file in it has no name').message;
  if (isLink(record)) return `${quotePath(path)} in the zip is a link. Put the file itself there, and zip it again.`;
  if (record.isEncrypted()) return `${quotePath(path)} in the zip is encrypted. Zip it again without a password.`;
  if (record.canDecodeFileData()) return undefined;
  const method = UNSUPPORTED_METHODS[record.compressionMethod] ?? `method ${record.compressionMethod}`;
  return `${quotePath(path)} in the zip is packed with ${method}, which is not supported. Zip it again with Deflate, or use the unpacked folder.`;
}

/** Names that differ only in letter case do not collide: a bucket keeps them apart. */
export function collisionRefusal(entries: readonly Entry[]): string | undefined {
  const paths = new Set<string>();
  const advice = 'Rename or remove one, and zip it again.';
  for (const { path } of entries) {
    if (paths.has(path)) return `Two files in the zip are both named ${quotePath(path)}. ${advice}`;
    paths.add(path);
  }
  for (const { path } of entries) {
    for (let slash = path.indexOf('/'); slash !== -1; slash = path.indexOf('/', slash + 1)) {
      const folder = path.slice(0, slash);
      if (paths.has(folder)) return `A file and a folder in the zip are both named ${quotePath(folder)}. ${advice}`;
    }
  }
  return undefined;
}

const OTHER_ARCHIVES = [
  { signature: '7z\xbc\xaf', kind: 'a 7z archive' },
  { signature: 'Rar!', kind: 'a RAR archive' },
  { signature: '\x1f\x8b', kind: 'a gzip or .tar.gz file' },
];
const SIGNATURE_BYTES = 4;

/** Puts yauzl's complaint about a whole file into a user's words. */
export async function unreadableRefusal(complaint: string, size: number, readRange: ReadRange): Promise<string> {
  if (size === 0) return 'The zip is an empty file. Download or make it again.';
  if (complaint.includes('encryption')) return 'The zip is encrypted. Make it again without a password.';
  if (complaint.includes('multi-disk')) return 'The zip is one part of a split archive. Make it again as one file.';

  const start = (await readRange(0, Math.min(size, SIGNATURE_BYTES))).toString('latin1');
  if (start.startsWith('PK')) return new DamagedZip('it is cut short, or its list of files cannot be read').message;
  const other = OTHER_ARCHIVES.find(({ signature }) => start.startsWith(signature));
  if (other) return `This is ${other.kind}, not a zip. Make a zip, or use the unpacked folder.`;
  return 'This is not a zip file.';
}
