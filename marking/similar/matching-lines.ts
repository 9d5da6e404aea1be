import type { Dialect } from './dialects/dialect.ts';
import { fingerprintsOf } from './fingerprints.ts';
import { outlineOf } from './outline.ts';

/** The lines of `source`, from 1, on which most tokens lie within one of these fingerprints. */
export function matchingLines(source: string, hashes: ReadonlySet<number>, dialect: Dialect): Set<number> {
  const outline = outlineOf(source, dialect);
  const matches = outline.map(() => false);
  for (const { hash, start, stop } of fingerprintsOf(outline)) {
    if (hashes.has(hash)) matches.fill(true, start, stop + 1);
  }
  const majorities = new Map<number, number>();
  for (const [index, { line }] of outline.entries()) {
    majorities.set(line, (majorities.get(line) ?? 0) + (matches[index] ? 1 : -1));
  }
  return new Set([...majorities].filter(([, majority]) => majority > 0).map(([line]) => line));
}
