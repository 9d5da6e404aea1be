// A layout that the instructor describes, such as `{student}_{attempt}_{file}`.
import { didYouMean } from '../../../../assignment/spelling.ts';
import { isoTime } from '../../../../assignment/times.ts';
import { GraderError } from '../../../../engine/grader-error.ts';
import { attemptAt, type Owner } from '../owners/owner.ts';

/** What each part of a pattern can stand for. */
const FIELDS = {
  '{student}': /^[^/]+$/s,
  '{attempt}': { test: (text: string): boolean => readAttempt(text) !== undefined },
  '{file}': /^.*$/s,
  '*': /^[^/]*$/s,
} as const;
type Field = keyof typeof FIELDS;

/** Fields, and the text between them. */
export type Pattern = readonly string[];

/** One way in which a path fits a pattern. */
export type Reading = Readonly<Partial<Record<Field, string>>>;

const isField = (part: string): part is Field => Object.hasOwn(FIELDS, part);

export function parsePattern(text: string): Pattern {
  function refuse(cause: string): never {
    throw new GraderError('usage', `--pattern '${text}': ${cause}`);
  }
  const parts = text
    .normalize()
    .split(/(\{[^{}]*\}|\*)/)
    .filter((part) => part !== '');

  for (const [index, part] of parts.entries()) {
    if (!isField(part) && /[{}]/.test(part)) {
      const advice = didYouMean(part, Object.keys(FIELDS));
      refuse(`"${part}" is no field. Use {student}, {attempt}, {file}, and * for a part to ignore.${advice}`);
    }
    if (isField(part) && part !== '*' && parts.indexOf(part) < index) refuse(`${part} stands twice.`);
    const next = parts[index + 1] ?? '';
    if (isField(part) && isField(next)) refuse(`nothing shows where ${part} ends and ${next} starts.`);
  }
  if (!parts.includes('{student}')) refuse('it needs {student}, as in {student}_{attempt}_{file}.');
  return parts;
}

/** Every way in which `path` fits. A name such as `ann_lee_boggle.c` fits `{student}_{file}` in two. */
export function readingsOf(path: string, [part, ...rest]: Pattern): Reading[] {
  if (part === undefined) return path === '' ? [{}] : [];
  if (!isField(part)) return path.startsWith(part) ? readingsOf(path.slice(part.length), rest) : [];

  const readings: Reading[] = [];
  for (const end of placesOf(rest[0], path)) {
    const text = path.slice(0, end);
    if (!FIELDS[part].test(text)) continue;
    for (const later of readingsOf(path.slice(end), rest)) readings.push({ ...later, [part]: text });
  }
  return readings;
}

/** Where a field could end: wherever the text that follows it stands, or else at the end of the path. */
function placesOf(following: string | undefined, path: string): number[] {
  if (following === undefined) return [path.length];
  const places: number[] = [];
  for (let at = path.indexOf(following); at >= 0; at = path.indexOf(following, at + 1)) places.push(at);
  return places;
}

const NUMBER = /^(?:v|version|attempt|try)?[ -]?(?<number>\d{1,15})$/i;
const DAY = String.raw`(?<year>20\d\d)[-_.]?(?<month>\d\d)[-_.]?(?<day>\d\d)`;
const CLOCK = String.raw`(?<hour>\d\d)[-_.:]?(?<minute>\d\d)(?:[-_.:]?(?<second>\d\d))?`;
const TIME = new RegExp(`^${DAY}(?:[-_.T ]?${CLOCK})?(?<utc>Z)?$`);
/** A month, a day or an hour without its leading zero. */
const LONE_DIGIT = /(?<=[-_.:T ])\d(?=[-_.:T Z]|$)/g;

export const WHAT_AN_ATTEMPT_IS =
  '{attempt} stands for a number, or a time that starts with its year, such as 2027-01-15-17-01.';

/** A number, or a time that starts with its year. A bare number says nothing of lateness, even if it looks like a time. */
export function readAttempt(text: string): Pick<Owner, 'attempt' | 'submittedAt'> | undefined {
  const number = NUMBER.exec(text)?.groups?.number;
  if (number !== undefined) return { attempt: Number(number) };

  const withZeros = text.replace(LONE_DIGIT, '0$&');
  const { year, month, day, hour, minute = '00', second = '00', utc = '' } = TIME.exec(withZeros)?.groups ?? {};
  const time = isoTime(`${year}-${month}-${day}T${hour ?? '00'}:${minute}:${second}`);
  if (time === undefined) return undefined;
  return { attempt: attemptAt(time), submittedAt: hour === undefined ? undefined : time + utc };
}
