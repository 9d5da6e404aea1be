// How each kind of setting is written in a field, and read from one.
import { rules } from '../rules.ts';
import { offsetOf } from '../times.ts';
import { isGroup } from '../values.ts';

export interface FieldKind {
  show(value: unknown): string;
  /** `undefined` leaves the setting to its default. What cannot be read is passed on, for the schema to refuse. */
  read(text: string): unknown;
}

export const TICKED = 'yes';

const asText = (value: unknown): string => (value === undefined ? '' : String(value));
const unlessBlank = (read: (text: string) => unknown) => (text: string) =>
  text.trim() === '' ? undefined : read(text.trim());
const asNumber = (text: string): unknown => (/^-?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : text);

function readSizes(text: string): unknown {
  if (text.toLowerCase() === 'any') return 'any';
  const sizes = text.split(/[\s,]+/).map(asNumber);
  return sizes.length === 1 ? sizes[0] : sizes;
}

function showPoints(points: unknown): string {
  if (!isGroup(points)) return asText(points);
  return Object.entries(points)
    .map(([length, score]) => `${length}: ${score}`)
    .join(', ');
}

function readPoints(text: string): unknown {
  const entries = text
    .replace(/^\{(.*)\}$/, '$1')
    .split(',')
    .map((entry) => entry.split(':').map((part) => part.trim()));
  const lengths = new Set(entries.map(([length]) => length));
  if (entries.some((entry) => entry.length !== 2) || lengths.size < entries.length) return text;
  return Object.fromEntries(entries.map(([length, score = '']) => [length, asNumber(score)]));
}

/** A browser's field for a time has no offset, and leaves out seconds that are 0. */
function showTime(time: unknown): string {
  if (typeof time !== 'string') return '';
  const offset = offsetOf(time) ?? '';
  return `${time.slice(0, -offset.length).replace(/:00$/, '')} ${offset}`;
}

function readTime(text: string): unknown {
  const isOffsetAlone = offsetOf(text) === text;
  return isOffsetAlone ? undefined : text.replace(/(T\d\d:\d\d) /, '$1:00 ').replace(/ (?=\S+$)/, '');
}

export const fieldKinds = {
  name: { show: asText, read: unlessBlank((text) => text) },
  number: { show: asText, read: unlessBlank(asNumber) },
  tick: { show: (value) => (value ? TICKED : ''), read: (text) => text === TICKED },
  sizes: { show: (value) => [value].flat().join(', '), read: unlessBlank(readSizes) },
  points: { show: showPoints, read: unlessBlank(readPoints) },
  /** Every space and line end counts. */
  lines: { show: asText, read: (text) => text },
  rules: {
    show: (value) => rules.filter((rule) => [value].flat().includes(rule)).join(' '),
    read: (text) => text.match(/\S+/g) ?? [],
  },
  time: { show: showTime, read: unlessBlank(readTime) },
} satisfies Record<string, FieldKind>;
