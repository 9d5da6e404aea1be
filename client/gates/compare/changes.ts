import type { Change, Diff, Value } from '../../../views/format-diff.ts';

/** What is compared of one pair or student. `undefined` is a value that this side does not tell. */
export type Fields = Readonly<Record<string, Value | undefined>>;

/** Of the fields that both sides tell. */
export function changesBetween(before: Fields, after: Fields): Change[] {
  const changes: Change[] = [];
  for (const [field, from] of Object.entries(before)) {
    const to = after[field];
    if (from !== undefined && to !== undefined && from !== to) changes.push({ field, from, to });
  }
  return changes;
}

/** Matches the two sides by name. Each list keeps the order of its side. */
export function diffByName<Item>(
  before: ReadonlyMap<string, Item>,
  after: ReadonlyMap<string, Item>,
  changesOf: (before: Item, after: Item) => Change[],
): Omit<Diff, 'kind'> {
  const unmatched = new Set([...before.keys()].filter((name) => !after.has(name)));
  const added: string[] = [];
  const changed: { name: string; changes: Change[] }[] = [];
  for (const [name, item] of after) {
    const earlierName = before.has(name) ? name : (spellingsOf(name).find((other) => unmatched.has(other)) ?? name);
    unmatched.delete(earlierName);
    const earlier = before.get(earlierName);
    if (earlier === undefined) {
      added.push(name);
      continue;
    }
    const changes = changesOf(earlier, item);
    if (changes.length > 0) changed.push({ name, changes });
  }
  return { added, removed: [...unmatched], changed, unchanged: after.size - added.length - changed.length };
}

/** A Mac may keep the accents of a folder's name apart from their letters. It is still the same name. */
const spellingsOf = (name: string): string[] => [name.normalize('NFC'), name.normalize('NFD')];
