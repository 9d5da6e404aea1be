// A name in a download against a name in a gradebook. The two are seldom spelt quite alike.
import { folded } from '../../../assignment/spelling.ts';
import type { Student } from './gradebook.ts';

/** Moodle drops these characters from a file's name. A team's name is made safe for HTML first, so `&` leaves `amp;`. */
const DROPPED_BY_MOODLE = /&?(?:amp|lt|gt|quot|#0?39);|[&<>"`|':\\/\p{Cc}\p{Cf}]/gu;
/** Moodle writes a space for `_`, and a zip or an unzipper may write `_` for the others. */
const SPACES = /[\s_*?]+/g;
/** What a spreadsheet leaves of a letter that it cannot save. */
const LOST_LETTER = /[?\ufffd]/;

/** The name in the download, without the id that tells namesakes apart. */
export function downloadedName({ student, lms }: Student): string {
  const id = ` (${lms.id})`;
  return student.endsWith(id) ? student.slice(0, -id.length) : student;
}

/** The same for a name and for what Moodle makes of it in the name of a file. */
export const cleanedName = (name: string): string =>
  folded(name).replace(DROPPED_BY_MOODLE, '').replace(SPACES, ' ').trim();

/** The words of a name in any order, so that "Surname, Given" is "Given Surname". */
export function nameKey(name: string): string {
  const words = cleanedName(name).split(/[ ,]+/);
  return words.sort().join(' ');
}

/** Without accents, which some downloads lose. */
function wordsOf(name: string): string[] {
  const plain = cleanedName(name).normalize('NFD').replace(/\p{M}/gu, '');
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Canvas runs the words together: "One, Zoë" is `onezoe`. */
export function isSameName(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  if (first.length === 0) return false;
  return first.join('') === second.join('') || first.toSorted().join(' ') === second.toSorted().join(' ');
}

/** Whether one name may be the other with more to it: a middle name, a login or a team. A blank may be any name. */
export function mayBeSameName(a: string, b: string): boolean {
  const isWithin = (shorter: string, longer: string): boolean => {
    const legible = shorter.split(/\s+/).filter((word) => !LOST_LETTER.test(word));
    return wordsOf(legible.join(' ')).every((word) => wordsOf(longer).includes(word));
  };
  return isSameName(a, b) || isWithin(a, b) || isWithin(b, a);
}
