// Students' names: their order, and their use as the names of files.
import { folded } from '../assignment/spelling.ts';

const collator = new Intl.Collator('en', { numeric: true });

/** As a person would sort them. Names that tie, such as `a1` and `a01`, still always come in the same order. */
export function byName(a: string, b: string): number {
  const order = collator.compare(a, b);
  if (order !== 0 || a === b) return order;
  return a < b ? -1 : 1;
}

export const isWindowsDevice = (name: string): boolean => /^(con|prn|aux|nul|(com|lpt)[\d¹²³])\s*(\.|$)/i.test(name);

/** Those that do not show, and those that Windows forbids. */
const UNSAFE_CHARACTERS = /[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]/gu;
const DOT_OR_SPACE_AT_AN_END = /^[.\s]|[.\s]$/g;

/** A name that works as one segment of a key, and as a file name on every system. */
export function safeName(name: string, mostBytes = 100): string {
  const safe = cutToBytes(name.replace(UNSAFE_CHARACTERS, '_'), mostBytes).replace(DOT_OR_SPACE_AT_AN_END, '_');
  return safe === '' || isWindowsDevice(safe) ? `_${safe}` : safe;
}

/** The start of a text, cut between characters. */
export function cutToBytes(text: string, mostBytes: number): string {
  const characters = [...text];
  while (characters.length > 0 && Buffer.byteLength(characters.join('')) > mostBytes) characters.pop();
  return characters.join('');
}

/** `name`, numbered if it is among the folded names in `taken`, which it then joins. */
export function claimName(name: string, taken: Set<string>): string {
  let free = name;
  for (let count = 2; taken.has(folded(free)); count++) free = `${name}-${count}`;
  taken.add(folded(free));
  return free;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
