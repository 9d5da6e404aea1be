import { parsePattern } from '../../../../marking/lms/download/layouts/pattern.ts';
import { readDownload } from '../../../../marking/lms/download/read-download.ts';
import { wantedByExam } from '../../../../marking/lms/download/wanted.ts';
import { workOf } from '../../marks/records.ts';

export type Files = Record<string, string | Buffer>;

const filesOf = (files: Files) =>
  Object.entries(files).map(([path, text]) => ({ path, size: text.length, read: async () => Buffer.from(text) }));

/** In these tests an archive is JSON. */
export const archiveOf = (files: Files) => JSON.stringify(files);
export const openArchive = async (bytes: Uint8Array) =>
  bytes[0] === 0x7b ? filesOf(JSON.parse(`${bytes}`)) : 'Not a zip.';

export function read(
  files: Files,
  { known = [], enrolled = known.map((name) => workOf(name)), pattern = '', wanted = wantedByExam } = {},
) {
  const options = { enrolled, wanted, pattern: pattern ? parsePattern(pattern) : undefined };
  return readDownload({ title: 'title', files: filesOf(files), openArchive }, options);
}

/** Each student as `name|id|file|content`. */
export async function studentsIn(files: Files, options = {}) {
  const { works } = await read(files, options);
  return works.map(({ name, lms, source }) => [name, lms.id, source?.file, atob(source?.base64 ?? '')].join('|'));
}

export const notesOn = async (files: Files, options = {}) => (await read(files, options)).notes.join('\n');

export const under = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text]));

/** Files whose content does not matter. */
export const named = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, path]));
