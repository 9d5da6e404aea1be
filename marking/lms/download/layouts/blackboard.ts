// <assignment>_<username>_attempt_<time>_<file>
// <assignment>_<username>_attempt_<time>.txt is Blackboard's own note on the attempt.
//
// The assignment and the username may both hold underscores, so one path cannot tell them apart. Together they are
// the "stem", which stands for the student until `withBlackboardUsernames` has seen the whole download.
import { isoTime } from '../../../../assignment/times.ts';
import { decodeText } from '../../../../engine/read/decode-text.ts';
import type { OwnedFile, OwnedPath } from '../owner.ts';

const TIME = String.raw`(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d)`;
const PATH = new RegExp(String.raw`^(?<stem>[^/]+?)_attempt_${TIME}(?:\.txt|_(?<ownPath>.+))$`, 's');

/** A note starts `Name: Full Name (username)`, in the course's language. */
const USERNAME_IN_NOTE = /^.*\((?<username>[^()]+)\)\s*$/m;
const NOTE_LIMIT_BYTES = 2 ** 20;

export function readBlackboardPath(path: string): OwnedPath | undefined {
  const parts = PATH.exec(path)?.groups;
  if (!parts) return undefined;
  const { stem = '', day = '', clock = '', ownPath = '' } = parts;
  const submittedAt = isoTime(`${day}T${clock.replaceAll('-', ':')}`);
  if (submittedAt === undefined) return undefined;
  return {
    owner: {
      name: stem,
      lms: { system: 'blackboard', id: stem },
      // The time has no zone. Any will do for putting attempts in order.
      attempt: Date.parse(`${submittedAt}Z`),
      flaggedLate: false,
      submittedAt,
    },
    ownPath,
  };
}

/** The same files, with each Blackboard owner's stem cut down to the username. */
export async function withBlackboardUsernames(files: readonly OwnedFile[]): Promise<OwnedFile[]> {
  const notes = await readNotes(files.filter(isFromBlackboard));
  const prefixesInNotes = [...notes].flatMap(([stem, note]) => assignmentPrefixIn(note, stem) ?? []);
  const sharedPrefix = sharedPrefixOf([...notes.keys()]);

  return files.map((owned) => {
    if (!isFromBlackboard(owned)) return owned;
    const { owner } = owned;
    const stem = owner.lms.id;
    // Anyone's note shows where the assignment's name ends. Without one, it is what all the stems start with.
    const prefix = prefixesInNotes.find((each) => stem.startsWith(each)) ?? sharedPrefix;
    const username = stem.slice(prefix.length);
    return { ...owned, owner: { ...owner, name: username, lms: { system: 'blackboard', id: username } } };
  });
}

const isFromBlackboard = ({ owner }: OwnedFile): boolean => owner.lms.system === 'blackboard';

/** Every stem, with the last of its notes, or '' if it has none. */
async function readNotes(files: readonly OwnedFile[]): Promise<Map<string, string>> {
  const notes = new Map(files.map(({ owner }) => [owner.lms.id, '']));
  for (const { owner, ownPath, file } of files) {
    const isNote = file !== undefined && ownPath === '' && file.size < NOTE_LIMIT_BYTES;
    // A note is only searched, so one in a strange encoding must not stop the download.
    if (isNote) notes.set(owner.lms.id, decodeText(await file.read()));
  }
  return notes;
}

/** `<assignment>_`, if the note names the username that the stem ends with. */
function assignmentPrefixIn(note: string, stem: string): string | undefined {
  const username = USERNAME_IN_NOTE.exec(note)?.groups?.username;
  if (username === undefined || !stem.endsWith(`_${username}`)) return undefined;
  return stem.slice(0, -username.length);
}

/** The longest start that all the stems share and that ends in `_`, or ''. */
function sharedPrefixOf(stems: readonly string[]): string {
  let shared = '';
  for (const part of stems[0]?.match(/[^_]*_/g) ?? []) {
    const longer = shared + part;
    if (!stems.every((stem) => stem.startsWith(longer))) break;
    shared = longer;
  }
  return shared;
}
