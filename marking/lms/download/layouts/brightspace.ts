// <user id>-<folder id> - <name> - Jan 15, 2027 1102 AM/<path>
// A download without folders has ` - ` in place of the `/`.
import { isoTime } from '../../../../assignment/times.ts';
import { attemptAt, type OwnedPath } from '../owners/owner.ts';

/** Brightspace's own list of the submissions. */
export const BRIGHTSPACE_INDEX = 'index.html';

/** In any language: it holds a year, and no ` - `. */
const WRITTEN_TIME = String.raw`(?:(?! - )[^/])*\b20\d\d\b[^/]*?`;
const PATH = new RegExp(
  String.raw`^(?<id>\d+)-\d+ - (?<name>[^/]+?) ?- (?<time>${WRITTEN_TIME})(?:/| - )(?<ownPath>.*)$`,
  's',
);

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const CLOCK = String.raw`(?<year>\d{4}),?\s(?<hour>\d\d?)[:_.]?(?<minute>\d\d)(?:\s?(?<half>[ap])\.?m\.?)?`;
const MONTH_FIRST = new RegExp(String.raw`^(?<month>[a-z]+)\.? (?<day>\d\d?),? ${CLOCK}$`);
const DAY_FIRST = new RegExp(String.raw`^(?<day>\d\d?) (?<month>[a-z]+)\.?,? ${CLOCK}$`);

export function readBrightspacePath(path: string): OwnedPath | undefined {
  const parts = PATH.exec(path)?.groups;
  if (!parts) return undefined;
  const { id = '', name = '', time = '', ownPath = '' } = parts;
  const submittedAt = readEnglishTime(time.toLowerCase());
  const attempt = submittedAt === undefined ? undefined : attemptAt(submittedAt);
  return { owner: { name, lms: { system: 'brightspace', id }, attempt, flaggedLate: false, submittedAt }, ownPath };
}

/** A time in another language stays unknown. */
function readEnglishTime(text: string): string | undefined {
  const parts = (MONTH_FIRST.exec(text) ?? DAY_FIRST.exec(text))?.groups;
  if (!parts) return undefined;
  const { year, month = '', day, hour, minute, half } = parts;
  const monthNumber = MONTHS.indexOf(month.slice(0, 3)) + 1;
  const hours = hoursSinceMidnight(Number(hour), half);
  return isoTime(`${year}-${twoDigits(monthNumber)}-${twoDigits(Number(day))}T${twoDigits(hours)}:${minute}`);
}

/** `half` is the `a` or `p` of a twelve-hour clock. */
function hoursSinceMidnight(hour: number, half: string | undefined): number {
  if (half === undefined) return hour;
  return (hour % 12) + (half === 'p' ? 12 : 0);
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');
