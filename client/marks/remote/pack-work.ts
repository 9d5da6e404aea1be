// Students' work as one object for the inbox, so that the stack never sees half of it.
import { GraderError, inputError, messageOf } from '../../../engine/grader-error.ts';
import type { Work } from '../../../marking/marks/student-record.ts';
import { readBytes } from '../../../pipeline/exam/files/readable-file.ts';
import { ATTEMPT_FOLDER, inboxKey, isSegment } from '../../../pipeline/keys.ts';
import { openZipOrTar } from '../../../pipeline/upload/archive/open-zip-or-tar.ts';
import { tooManyBytes, tooManyEntries, zipLimits } from '../../../pipeline/upload/archive/refusals.ts';
import { archiveKindOf, SIGNATURE_BYTES } from '../../../pipeline/upload/archive/signatures.ts';
import { isFolder } from '../../disk/file-beside.ts';
import { openFiles, titleOf } from '../../disk/open-files.ts';
import { asFile } from '../../disk/read-file.ts';
import type { Reporter } from '../../reporter.ts';
import { zipOf } from './zip-of.ts';

/** It is stored as `<prefix><time>/<name>`. */
export interface PackedWork {
  readonly prefix: string;
  readonly name: string;
  readonly body: Uint8Array;
}

export async function packDownload(run: string, path: string, reporter: Reporter): Promise<PackedWork> {
  const body = asItIs(path) ?? (await zipped(path, reporter));
  return { prefix: inboxKey(run, 'downloads'), name: `${titleOf(path)}.zip`, body };
}

/** A zip goes up untouched. One damaged file in it then costs only its own student, as it does on this machine. */
function asItIs(path: string): Uint8Array | undefined {
  if (isFolder(path)) return undefined;
  const bytes = readBytes(asFile(path), zipLimits.bytes / 2 ** 20);
  const kind = archiveKindOf(bytes.subarray(0, SIGNATURE_BYTES));
  return kind === 'gzip' || kind === 'tar' ? undefined : bytes;
}

async function zipped(path: string, reporter: Reporter): Promise<Uint8Array> {
  // Its warnings were told when it was checked.
  const { entries, emptyFolders, close } = await openFiles(path, { ...reporter, tell() {} }, openZipOrTar);
  try {
    const refuse = (cause: string): GraderError => inputError(path, undefined, `it cannot go up as one zip. ${cause}`);
    if (entries.length + emptyFolders.length > zipLimits.entries) throw refuse(tooManyEntries('zip'));
    if (entries.reduce((sum, { size }) => sum + size, 0) > zipLimits.bytes) throw refuse(tooManyBytes('zip'));
    const files = new Map<string, Uint8Array>();
    for (const entry of entries) {
      reporter.signal?.throwIfAborted();
      files.set(entry.path, await entry.read());
    }
    return await zipOf(files, emptyFolders).catch((error: unknown) => {
      throw refuse(messageOf(error));
    });
  } finally {
    close();
  }
}

export async function packOneFile(run: string, work: Work | undefined): Promise<PackedWork> {
  if (!work?.source) throw new Error('One file was read, and gave no program.');
  const { name, source } = work;
  if (!isSegment(name)) throw new GraderError('usage', `"${name}" cannot name a student's folder in the inbox.`);
  const prefix = `${inboxKey(run, 'students')}${name}/${ATTEMPT_FOLDER}`;
  if (!source.headers) return { prefix, name: source.file, body: Buffer.from(source.base64, 'base64') };
  const files = [source, ...source.headers].map(({ file, base64 }) => [file, Buffer.from(base64, 'base64')] as const);
  return { prefix, name: 'program.zip', body: await zipOf(files) };
}
