import { WinnowFilter } from '@dodona/dolos-core';
import type { MarkedRun, MarkedStudent } from '../marks/marked-run.ts';
import { comparedFiles, type SourceFile } from './compared-files.ts';
import type { Dialect } from './dialects/dialect.ts';
import { dialectOf } from './dialects/dialects.ts';
import { outlineOf } from './outline.ts';
import type { Token } from './token.ts';

/** One student's program, as the fingerprints that count. */
export interface Fingerprinted {
  readonly student: MarkedStudent;
  readonly hashes: ReadonlySet<number>;
}

/** A run's programs, without the instructor's code and what most of the class shares. */
export interface FingerprintedClass {
  readonly programs: readonly Fingerprinted[];
  /** For each fingerprint that counts: the places in `programs` of those that hold it, and its weight, up to 1. */
  readonly index: ReadonlyMap<number, { readonly holders: readonly number[]; readonly weight: number }>;
}

const TOKENS_PER_FINGERPRINT = 5;
/** Code that this many share is never taken for common, however small the class. */
const LARGEST_RING = 5;

// A window of one keeps every fingerprint. Programs this short have none to spare.
const filter = new WinnowFilter(TOKENS_PER_FINGERPRINT, 1);

export const fingerprintsOf = (outline: readonly Token[]) => filter.fingerprints(outline.map(({ text }) => text));

function hashesOf(files: readonly SourceFile[], dialect: Dialect): Set<number> {
  return new Set(files.flatMap(({ source }) => fingerprintsOf(outlineOf(source, dialect)).map(({ hash }) => hash)));
}

export function fingerprintClass(run: MarkedRun): FingerprintedClass {
  const dialect = dialectOf(run.settings);
  const provided = hashesOf(run.provided ?? [], dialect);
  const programs = run.students
    .map((student) => ({ student, hashes: hashesOf(comparedFiles(run, student), dialect) }))
    .filter(({ hashes }) => hashes.size > 0);

  const index = new Map<number, { holders: number[]; weight: number }>();
  for (const [place, { hashes }] of programs.entries()) {
    for (const hash of hashes) {
      const entry = index.get(hash) ?? { holders: [], weight: 0 };
      entry.holders.push(place);
      index.set(hash, entry);
    }
  }
  for (const [hash, entry] of index) {
    entry.weight = provided.has(hash) ? 0 : weightOf(entry.holders.length, programs.length);
    if (entry.weight > 0) continue;
    index.delete(hash);
    for (const place of entry.holders) programs[place]?.hashes.delete(hash);
  }
  return { programs, index };
}

/** The more programs hold a piece of code, the less it says. Once half the class does, it says nothing. */
function weightOf(holders: number, programs: number): number {
  if (holders <= LARGEST_RING) return 1;
  const half = programs / 2;
  if (holders >= half) return 0;
  return Math.log(half / holders) / Math.log(half / LARGEST_RING);
}
