// assignment.yaml and marking.json as they lie on the disk, for someone who edits them.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { ASSIGNMENT_FILE, MARKING_FILE, readSettingsFile, type SettingsFile } from '../../assignment/read-settings.ts';
import { GraderError, inputError } from '../../engine/grader-error.ts';
import { decodeText, encodingOf } from '../../engine/read/decode-text.ts';
import { decodeFile } from '../../engine/read/plain-text.ts';
import { readBytes } from '../../pipeline/exam/files/readable-file.ts';
import { fileBeside } from '../disk/file-beside.ts';
import { asFile } from '../disk/read-file.ts';
import { writeWhole } from '../disk/write-whole.ts';
import { reporterFor } from '../reporter.ts';

export const settingsFileNames = [ASSIGNMENT_FILE, MARKING_FILE] as const;
export type SettingsFileName = (typeof settingsFileNames)[number];

const MOST_MIB = 1;

export interface SavedFile {
  readonly name: SettingsFileName;
  readonly path: string;
  /** Absent where there is no such file yet. */
  readonly bytes?: Uint8Array;
  /** With `\n` at the end of a line. */
  readonly text: string;
}

export interface SavedSettings extends Readonly<Record<SettingsFileName, SavedFile>> {
  /** It changes whenever either file does. */
  readonly version: string;
}

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

export function savedSettings(folder: string): SavedSettings {
  const yaml = savedFile(folder, ASSIGNMENT_FILE);
  const json = savedFile(folder, MARKING_FILE);
  const hash = createHash('sha256');
  for (const { bytes } of [yaml, json]) hash.update(`${bytes?.length}:`).update(bytes ?? '');
  return { [ASSIGNMENT_FILE]: yaml, [MARKING_FILE]: json, version: hash.digest('base64url') };
}

function savedFile(folder: string, name: SettingsFileName): SavedFile {
  const path = fileBeside(folder, name, reporterFor({}));
  if (path === undefined) return { name, path: join(folder, name), text: '' };
  const bytes = readBytes(asFile(path), MOST_MIB);
  return { name, path, bytes, text: withLineFeeds(decodeText(bytes)) };
}

/** As the command line reads them, or as it will once `edited` is saved. Throws if either has a fault. */
export function readSaved(saved: SavedSettings, edited?: Pick<SavedFile, 'name' | 'text'>): SettingsFile[] {
  return settingsFileNames.flatMap((name) => {
    if (name === edited?.name) return readSettingsFile(edited.text, name);
    const { bytes } = saved[name];
    return bytes ? readSettingsFile(decodeFile(bytes, name), name) : [];
  });
}

/** `version` is that of the files from which `text` was made. */
export async function saveText(
  saved: SavedSettings,
  name: SettingsFileName,
  text: string,
  version: string,
): Promise<void> {
  const file = saved[name];
  if (text === file.text) return;
  if (version !== saved.version) {
    throw new GraderError(
      'conflict',
      'Someone else has changed the settings since you opened them, so nothing was saved.',
    );
  }
  const bytes = encodedLike(file.bytes ?? new Uint8Array(), text);
  if (bytes.length > MOST_MIB * 2 ** 20) throw inputError(name, undefined, `it is over the limit of ${MOST_MIB} MiB.`);
  await writeWhole(file.path, [bytes]);
}

const BOM = '\ufeff';

/** With the old file's line ends and byte order mark. Windows-1252 cannot hold all that may be typed, and becomes UTF-8. */
function encodedLike(old: Uint8Array, text: string): Uint8Array {
  const ended = text.replaceAll('\n', /\r\n?|\n/.exec(decodeText(old))?.[0] ?? '\n');
  const encoding = encodingOf(old);
  if (encoding === 'utf-16le') return Buffer.from(BOM + ended, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(BOM + ended, 'utf16le').swap16();
  const hadMark = Buffer.from(old).toString('utf8').startsWith(BOM);
  const wouldBeMisread = decodeText(Buffer.from(ended)) !== ended;
  return Buffer.from(hadMark || wouldBeMisread ? BOM + ended : ended);
}
