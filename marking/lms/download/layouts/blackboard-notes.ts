// Name: Full Name (username)        The first line is in the course's language.
// ...
// Files:
//     Original filename: boggle.c
//     Filename: Exam_username_attempt_2027-01-15-16-00-00_boggle.c
import { decodeText } from '../../../../engine/read/decode-text.ts';
import type { Work } from '../../../marks/student-record.ts';
import { groupBy } from '../../../names.ts';
import type { DownloadFile } from '../download.ts';
import { baseName } from '../file-kinds.ts';
import { type FilesByOwner, missingFile, type OwnedFile, type Owner } from '../owners/owner.ts';
import { mayBeProgram, type Wanted } from '../wanted.ts';
import { readBlackboardPath } from './blackboard.ts';
import { isFromBlackboard, withUsernames } from './blackboard-usernames.ts';

const USERNAME = /^.*\((?<username>[^()]+)\)\s*$/m;
const LISTED_FILE = /^(?:[ \t]*Original filename: (?<original>.+)[\r\n]+)?[ \t]*Filename: (?<name>.+)$/gm;
const NOTE_LIMIT_BYTES = 2 ** 20;

interface Note {
  /** Still known by their stem. */
  readonly owner: Owner;
  readonly text: string;
}

/** A file that a note lists. */
interface Claim {
  readonly owner: Owner;
  readonly name: string;
  readonly ownPath: string;
}

/** The same files, with the owners that Blackboard's notes give them, and each stem cut down to the username. */
export async function withBlackboardNotes(
  files: FilesByOwner,
  enrolled: readonly Work[],
  wanted: Wanted,
): Promise<FilesByOwner> {
  const notes = await readNotes(files.owned.filter(isFromBlackboard));
  const prefixes = new Set(notes.flatMap((note) => assignmentPrefixIn(note) ?? []));
  return withUsernames(withListedFiles(files, notes, wanted), [...prefixes], enrolled);
}

async function readNotes(files: readonly OwnedFile[]): Promise<Note[]> {
  const notes: Note[] = [];
  for (const { owner, ownPath, file } of files) {
    const isNote = file !== undefined && ownPath === '' && file.size < NOTE_LIMIT_BYTES;
    // A note is only searched, so one in a strange encoding must not stop the download.
    if (isNote) notes.push({ owner, text: decodeText(await file.read()) });
  }
  return notes;
}

/** A file may lack the student's name. The note that lists it then says whose it is. */
function withListedFiles(files: FilesByOwner, notes: readonly Note[], wanted: Wanted): FilesByOwner {
  const claims = notes.flatMap(claimsIn);
  const claimsByName = groupBy(claims, ({ name }) => name);
  const stemsWithNotes = new Set(notes.map(({ owner }) => owner.lms.id));
  // A note also holds the student's own comment, so it never takes a file that is under another student's name.
  const namesNobody = ({ owner, ownPath, file }: OwnedFile): boolean =>
    !stemsWithNotes.has(owner.lms.id) && !ownPath.includes('/') && file !== undefined && !isInOwnFolder(owner, file);
  const nameless = [...files.strays, ...files.owned.filter(namesNobody).flatMap(({ file }) => file ?? [])];

  const listed = new Set(nameless.filter(({ path }) => claimsByName.has(baseName(path))));
  const owned = files.owned.filter(({ file }) => !file || !listed.has(file));
  const strays = files.strays.filter((file) => !listed.has(file));
  for (const file of listed) {
    const [claim, rival] = claimsByName.get(baseName(file.path)) ?? [];
    if (claim && !rival) owned.push({ owner: claim.owner, ownPath: claim.ownPath, file });
    else strays.push(file);
  }
  return { ...files, owned: [...owned, ...missingPrograms(claims, owned, wanted)], strays };
}

const isInOwnFolder = (owner: Owner, file: DownloadFile): boolean =>
  file.path.endsWith(`${owner.name}/${baseName(file.path)}`);

function claimsIn({ owner, text }: Note): Claim[] {
  return [...text.matchAll(LISTED_FILE)].map(({ groups }) => {
    const name = (groups?.name ?? '').trim().normalize();
    const ownPath = groups?.original?.trim() ?? readBlackboardPath(name)?.ownPath ?? name;
    return { owner, name, ownPath };
  });
}

/** For each attempt that lists a program, and has none. */
function missingPrograms(claims: readonly Claim[], owned: readonly OwnedFile[], wanted: Wanted): OwnedFile[] {
  const attemptOf = ({ lms, attempt }: Owner): string => `${lms.id} ${attempt}`;
  const withPrograms = new Set(
    owned.filter(({ ownPath }) => mayBeProgram(ownPath, wanted)).map(({ owner }) => attemptOf(owner)),
  );
  return claims
    .filter(({ owner, ownPath }) => mayBeProgram(ownPath, wanted) && !withPrograms.has(attemptOf(owner)))
    .map(({ owner, ownPath, name }) => {
      const why = `Blackboard's note lists ${name}, but the download has no such file for this student alone.`;
      return missingFile(owner, ownPath, why);
    });
}

/** `<assignment>_`, if the note names the username that the stem ends with. */
function assignmentPrefixIn({ owner, text }: Note): string | undefined {
  const stem = owner.lms.id;
  const username = USERNAME.exec(text)?.groups?.username;
  if (username === undefined || !stem.endsWith(`_${username}`)) return undefined;
  return stem.slice(0, -username.length);
}
