// A stem is `<assignment>_<username>`, and both may hold underscores. This finds where the assignment's name ends.
import { folded } from '../../../../assignment/spelling.ts';
import { oneOf, quotePath } from '../../../../engine/wording.ts';
import type { Work } from '../../../marks/student-record.ts';
import type { FilesByOwner, OwnedFile, Owner } from '../owners/owner.ts';
import { unknownLayout } from '../unknown-layout.ts';

interface Cut {
  /** `<assignment>_` */
  readonly prefix: string;
  /** For the instructor, where the names alone had to decide. */
  readonly note?: string;
}

export const isFromBlackboard = ({ owner }: OwnedFile): boolean => owner.lms.system === 'blackboard';

/** The same files, with each stem cut down to the username. Anyone's note shows the prefix for certain. */
export function withUsernames(
  files: FilesByOwner,
  prefixesInNotes: readonly string[],
  enrolled: readonly Work[],
): FilesByOwner {
  const prefixInNotes = (stem: string): string | undefined =>
    prefixesInNotes.find((prefix) => `${stem}_`.startsWith(prefix));
  const stems = [...new Set(files.owned.filter(isFromBlackboard).map(({ owner }) => owner.lms.id))];
  const lacksNotes = stems.some((stem) => prefixInNotes(stem) === undefined);
  const cut: Cut = lacksNotes ? cutWithoutNotes(stems, enrolled) : { prefix: '' };

  const owned: OwnedFile[] = [];
  const strays = [...files.strays];
  for (const each of files.owned) {
    if (!isFromBlackboard(each)) {
      owned.push(each);
      continue;
    }
    const stem = each.owner.lms.id;
    const assignmentPrefix = prefixInNotes(stem) ?? cut.prefix;
    const username = stem.slice(assignmentPrefix.length);
    const owner: Owner = {
      ...each.owner,
      name: username,
      lms: { system: 'blackboard', id: username },
      assignmentPrefix,
    };
    if (username !== '') owned.push({ ...each, owner });
    else if (each.file) strays.push(each.file);
  }
  return { owned, strays, notes: cut.note ? [...files.notes, cut.note] : files.notes };
}

/** The surest sign comes first: the prefix of the run's earlier downloads, then its usernames, then the stems alone. */
function cutWithoutNotes(stems: readonly string[], enrolled: readonly Work[]): Cut {
  const possible = sharedPrefixesOf(stems);
  if (possible.length <= 1) return { prefix: possible[0] ?? '' };

  const asBefore = possible.find((prefix) => enrolled.some(({ assignmentPrefix }) => assignmentPrefix === prefix));
  if (asBefore !== undefined) return { prefix: asBefore };

  const usernames = new Set(enrolled.map(({ lms }) => folded(lms.id)));
  const countKnown = (prefix: string): number =>
    stems.filter((stem) => usernames.has(folded(stem.slice(prefix.length)))).length;
  const mostKnown = Math.max(...possible.map(countKnown));
  const likeliest = possible.filter((prefix) => countKnown(prefix) === mostKnown);
  const [stem = ''] = stems;
  if (mostKnown > 0 && likeliest.length > 1) {
    const students = oneOf(likeliest.map((prefix) => quotePath(stem.slice(prefix.length))));
    const wayThrough = 'Add the .txt note that Blackboard wrote for the attempt.';
    throw unknownLayout(`These files could belong to ${students}:`, [`${stem}_attempt_...`], wayThrough);
  }

  const prefix = likeliest.at(-1) ?? '';
  // Several students seldom share the start of their usernames, but one student shares all of theirs.
  if (stems.length > 1) return { prefix };
  const username = quotePath(stem.slice(prefix.length));
  const note = `without Blackboard's .txt note, the username in ${quotePath(stem)} was taken to be ${username}.`;
  return { prefix, note: `${note} If it is longer, add the note and use another --run.` };
}

/** Every start that all the stems share and that ends in `_`, shortest first. */
function sharedPrefixesOf(stems: readonly string[]): string[] {
  const shared: string[] = [];
  for (const part of stems[0]?.match(/[^_]*_/g) ?? []) {
    const longer = (shared.at(-1) ?? '') + part;
    if (!stems.every((stem) => stem.startsWith(longer))) break;
    shared.push(longer);
  }
  return shared;
}
