import { folded } from '../assignment/spelling.ts';

const collator = new Intl.Collator('en', { numeric: true });
export const byName = (a: string, b: string): number => collator.compare(a, b) || Number(a > b) - Number(a < b);

export const isWindowsDevice = (name: string): boolean => /^(con|prn|aux|nul|(com|lpt)[\d¹²³])\s*(\.|$)/i.test(name);

/** A name that works as one segment of a key, and as a file name on every system. */
export function safeName(name: string, mostBytes = 100): string {
  const characters = [...name.replace(/[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]/gu, '_')];
  while (new TextEncoder().encode(characters.join('')).length > mostBytes) characters.pop();
  const safe = characters.join('').replace(/^[.\s]|[.\s]$/g, '_');
  return safe === '' || isWindowsDevice(safe) ? `_${safe}` : safe;
}

/** `name`, numbered if it is among the folded names in `taken`, which it then joins. */
export function claimName(name: string, taken: Set<string>): string {
  let free = name;
  for (let count = 2; taken.has(folded(free)); count++) free = `${name}-${count}`;
  taken.add(folded(free));
  return free;
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
