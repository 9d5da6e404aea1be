// <student>/<version>/<path>
// <student>/user_assignment_settings.json says which version is active. Version 0 means that they cancelled.
import * as z from 'zod/mini';
import { isoTime } from '../../../../assignment/times.ts';
import { inputError } from '../../../../engine/grader-error.ts';
import { decodeFile } from '../../../../engine/read/plain-text.ts';
import { groupBy } from '../../../names.ts';
import type { DownloadFile } from '../download.ts';
import { baseName } from '../file-kinds.ts';
import { type FilesByOwner, missingFile, type OwnedFile, type Owner } from '../owners/owner.ts';
import type { Wanted } from '../wanted.ts';

export const SUBMITTY_SETTINGS = 'user_assignment_settings.json';

const IN_A_VERSION = /^(?<version>\d{1,3})\/(?<path>.*)$/s;
/** Such as `.submit.timestamp`. */
const SUBMITTYS_OWN_FILE = /^\.(submit\.|user_assignment_|submission_source)/;
/** It may follow the offset: `2027-01-15 17:00:00-0500 America/New_York`. */
const ZONE_NAME = / [A-Za-z][\w/+-]*$/;

const settingsSchema = z.object({
  active_version: z.optional(z.coerce.number()),
  history: z.optional(z.array(z.object({ version: z.coerce.number(), time: z.optional(z.string()) }))),
});
type Settings = z.infer<typeof settingsSchema>;

/** The same files, with folders made by hand read as Submitty's where they hold numbered versions. */
export async function withSubmittyVersions(files: FilesByOwner, wanted: Wanted): Promise<FilesByOwner> {
  const isInFolder = ({ owner }: OwnedFile): boolean => owner.lms.system === 'folders';
  const students = [...groupBy(files.owned.filter(isInFolder), ({ owner }) => owner.name)];
  const folders = students.map(([, own]) => own);
  if (!folders.some(hasSubmittysFiles) && !isNumberedLikeVersions(folders)) return files;

  const owned = files.owned.filter((file) => !isInFolder(file));
  const notes = [...files.notes];
  for (const [name, own] of students) {
    if (!hasSubmittysFiles(own) && versionsIn(own).length === 0) {
      owned.push(...own);
      continue;
    }
    const student = await readStudent(name, own, wanted);
    owned.push(...student.files);
    if (student.note) notes.push(`${name}: ${student.note}`);
  }
  return { ...files, owned, notes };
}

const isSubmittysFile = (path: string): boolean =>
  path === SUBMITTY_SETTINGS || (IN_A_VERSION.test(path) && SUBMITTYS_OWN_FILE.test(baseName(path)));

const hasSubmittysFiles = (own: readonly OwnedFile[]): boolean => own.some(({ ownPath }) => isSubmittysFile(ownPath));

function versionsIn(own: readonly OwnedFile[]): number[] {
  const versions = own.flatMap(({ ownPath }) => IN_A_VERSION.exec(ownPath)?.groups?.version ?? []);
  return [...new Set(versions.map(Number))];
}

/** Numbered folders could also be the students of a section, but no section has just a student 1. */
function isNumberedLikeVersions(folders: readonly (readonly OwnedFile[])[]): boolean {
  const withFiles = folders.filter((own) => own.some(({ ownPath }) => ownPath !== ''));
  const isNumbered = ({ ownPath }: OwnedFile): boolean => ownPath === '' || IN_A_VERSION.test(ownPath);
  if (withFiles.length < 2 || !withFiles.every((own) => own.every(isNumbered))) return false;
  const versions = withFiles.map(versionsIn);
  return versions.every((numbers) => numbers.includes(1)) && versions.some((numbers) => numbers.length === 1);
}

async function readStudent(
  name: string,
  own: readonly OwnedFile[],
  wanted: Wanted,
): Promise<{ files: OwnedFile[]; note?: string }> {
  const settings = await readSettings(own.find(({ ownPath }) => ownPath === SUBMITTY_SETTINGS)?.file);
  const versions = versionsIn(own);
  const active = settings.active_version ?? Math.max(0, ...versions);
  const history = settings.history ?? [];
  const time = history.find(({ version }) => version === active)?.time ?? '';
  const owner: Owner = {
    name,
    lms: { system: 'submitty', id: name },
    attempt: active,
    // Without settings, nothing says that another version was set aside.
    inactiveAttempts:
      settings.active_version === undefined ? [] : [0, ...versions, ...history.map(({ version }) => version)],
    flaggedLate: false,
    submittedAt: isoTime(time.replace(ZONE_NAME, '')),
  };

  const files = own.map(({ ownPath, file }): OwnedFile => {
    if (ownPath === '' || isSubmittysFile(ownPath)) return { owner, ownPath: '', file };
    const { version, path = ownPath } = IN_A_VERSION.exec(ownPath)?.groups ?? {};
    return { owner, ownPath: path, file, isInactive: Number(version) !== active };
  });

  if (active <= 0 && versions.length > 0) {
    return { files, note: 'the submission was cancelled in Submitty, so no version is marked.' };
  }
  if (active > 0 && !versions.includes(active)) {
    const why = `Submitty's active version is ${active}, which the download lacks.`;
    return { files: [...files, missingFile(owner, wanted.file, why)] };
  }
  if (settings.active_version === undefined && versions.length > 1) {
    return { files, note: `nothing says which numbered folder counts, so the highest was marked: ${active}.` };
  }
  return { files };
}

async function readSettings(file: DownloadFile | undefined): Promise<Settings> {
  if (!file) return {};
  const text = decodeFile(await file.read(), file.path);
  try {
    return settingsSchema.parse(JSON.parse(text));
  } catch {
    throw inputError(file.path, undefined, 'this is not JSON that gives an "active_version". Download it again.');
  }
}
