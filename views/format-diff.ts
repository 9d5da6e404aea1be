import { plural, visible } from '../engine/wording.ts';

/** Null where one side has no such value. */
export type Value = string | number | boolean | null;

/** One thing that differs about a pair or a student. */
export interface Change {
  /** Such as `score`, `mark` or `skills.tracing`. */
  readonly field: string;
  readonly from: Value;
  readonly to: Value;
}

/** What `diff --format json` prints. A pair's name is its path. */
export interface Diff {
  readonly kind: 'pairs' | 'students';
  /** Only in the second result. */
  readonly added: readonly string[];
  /** Only in the first. */
  readonly removed: readonly string[];
  readonly changed: readonly { readonly name: string; readonly changes: readonly Change[] }[];
  readonly unchanged: number;
}

export const nouns = { pairs: 'pair', students: 'student' } as const;

export const hasDifferences = ({ added, removed, changed }: Diff): boolean =>
  added.length + removed.length + changed.length > 0;

/** The values of these fields are digests, which tell a reader nothing. */
const IN_WORDS: Readonly<Record<string, string>> = {
  'report.txt': 'the report differs',
  'result.json': 'result.json differs',
};

/** The change in words, where its values are not worth showing. */
export const inWords = ({ field }: Change): string | undefined => IN_WORDS[field];

export const shown = (value: Value): string => (value === null || value === '' ? 'none' : String(value));

export const changeText = ({ field, from, to }: Change): string =>
  IN_WORDS[field] ?? `${field} ${shown(from)} -> ${shown(to)}`;

export function diffText(diff: Diff): string {
  const { kind, added, removed, changed, unchanged } = diff;
  if (!hasDifferences(diff)) return `No differences in ${plural(unchanged, nouns[kind])}.\n`;
  const lines = [
    ...added.map((name) => `added    ${name}`),
    ...removed.map((name) => `removed  ${name}`),
    ...changed.flatMap(({ name, changes }) => [
      `changed  ${name}`,
      ...changes.map((change) => `           ${changeText(change)}`),
    ]),
    '',
    `${plural(added.length, nouns[kind])} added, ${removed.length} removed, ${changed.length} changed, ${unchanged} unchanged.`,
  ];
  return lines.map((line) => `${visible(line)}\n`).join('');
}
