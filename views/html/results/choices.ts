// What the reader has chosen. It is kept after the # of the page's address, so Back, a reload and a link all find it.
import type { Column } from './submission-table.ts';

export interface Choices {
  readonly search: string;
  /** Empty for any, as is `output`. */
  readonly status: string;
  readonly output: string;
  readonly sort: Column;
  readonly descending: boolean;
  /** The picked row. Absent for the first. */
  readonly path?: string;
  /** The picked word's place in its list. Absent for the first valid one. */
  readonly word?: number;
}

/** What the page has to choose from. An address may name anything. */
export interface Offered {
  readonly statuses: readonly string[];
  readonly outputs: readonly string[];
  readonly columns: readonly Column[];
}

export function hashOf({ search, status, output, sort, descending, path = '', word }: Choices): string {
  const fields = { search, status, output, sort, order: descending ? 'down' : 'up', path, word: String(word ?? '') };
  return `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== ''))}`;
}

export function choicesIn(hash: string, offered: Offered, order: Pick<Choices, 'sort' | 'descending'>): Choices {
  const fields = new URLSearchParams(hash.slice(1));
  const among = <T extends string>(name: string, values: readonly T[]): T | undefined =>
    values.find((value) => value === fields.get(name));
  const sort = among('sort', offered.columns);
  const word = fields.get('word') ?? '';
  return {
    search: fields.get('search') ?? '',
    status: among('status', offered.statuses) ?? '',
    output: among('output', offered.outputs) ?? '',
    ...(sort ? { sort, descending: fields.get('order') === 'down' } : order),
    path: fields.get('path') ?? undefined,
    word: /^\d+$/.test(word) ? Number(word) : undefined,
  };
}
