// A folder's name is taken for a student's. If the names also count attempts, one student would get several marks.
import { folded } from '../../../../assignment/spelling.ts';
import { allOf, quotePath } from '../../../../engine/wording.ts';
import { groupBy } from '../../../names.ts';
import { unknownLayout } from '../unknown-layout.ts';

const DATE = String.raw`20\d\d[-_.]\d\d[-_.]\d\d|\d\d?[-_.]\d\d?[-_.]20\d\d|20\d{6}[-_T ]\d{4,6}|[a-z]{3,9} \d\d?, 20\d\d`;
const CLOCK = String.raw`(?:[-_.:T ]\d+)*(?: ?[ap]m)?`;
const NUMBERED = String.raw`(?<!\p{L})(?:attempt|version|try|(?:re)?submission|rev|v)[-_ ]?\d+`;
/** What can only be an attempt. */
export const ATTEMPT = new RegExp(`(?:${DATE})${CLOCK}|${NUMBERED}`, 'giu');
/** What could be an attempt, or a part of a name such as `team-2`. */
const SMALL_NUMBER = /(?<![\p{L}\p{N}])\d{1,2}(?![\p{L}\p{N}])/gu;
const ANY_NUMBER = /(?<![\p{L}\p{N}])\d+(?![\p{L}\p{N}])/gu;

const MOST_NAMES_IN_NOTE = 4;
const LEAVE_ONE = "Leave in only the one to mark, under the student's name.";

/** Throws where some of the names are surely one student's attempts. Returns a note where they may be. */
export function checkAttemptsInNames(names: readonly string[]): string[] {
  const sameButForAttempt = groupsWithout(ATTEMPT, names).find(isSeveral);
  if (sameButForAttempt) throw unknownLayout("These look like one student's attempts:", sameButForAttempt, LEAVE_ONE);

  const groups = groupsWithout(SMALL_NUMBER, names);
  const counted = groups.find(isSeveral);
  // Nobody numbers a group of one, but everybody has a first attempt.
  if (counted && groups.every(hasAFirst) && !groups.every(isSeveral)) {
    throw unknownLayout("These look like one student's attempts:", counted);
  }

  const sameButForNumbers = groupsWithout(ANY_NUMBER, names).find(isSeveral);
  // `student-1`, `student-2` and so on are simply a class.
  if (!sameButForNumbers || sameButForNumbers.length === names.length) return [];
  const examples = allOf(sameButForNumbers.slice(0, MOST_NAMES_IN_NOTE).map(quotePath));
  return [
    `names such as ${examples} were taken for different students. If the numbers count attempts, give --pattern.`,
  ];
}

/** The names that are the same once `part` is taken out. A name that is nothing but that part stands alone. */
function groupsWithout(part: RegExp, names: readonly string[]): string[][] {
  const stemOf = (name: string): string => folded(name.replace(part, '').replace(/[-_.() ]+/g, ' ')) || name;
  return [...groupBy(names, stemOf).values()];
}

const isSeveral = (group: readonly string[]): boolean => group.length > 1;

const hasAFirst = (group: readonly string[]): boolean =>
  group.some((name) => name.match(SMALL_NUMBER)?.some((number) => Number(number) === 1));
