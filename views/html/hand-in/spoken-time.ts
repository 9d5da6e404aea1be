import { offsetOf } from '../../../assignment/times.ts';

/** "Fri 15 Jan 2027 at 17:00:00 (UTC-05:00)", at the offset of the ISO time `like`, so that the two can be compared. */
export function spokenTime(milliseconds: number, like: string): string {
  const offset = offsetOf(like) ?? 'Z';
  const ahead = -Date.parse(`1970-01-01T00:00:00${offset}`);
  const [weekday, day, month, year, clock] = new Date(milliseconds + ahead).toUTCString().split(/,? /);
  return `${weekday} ${Number(day)} ${month} ${year} at ${clock} (UTC${ahead === 0 ? '' : offset})`;
}
