import { folded } from '../../../assignment/spelling.ts';
import { METADATA_FILE } from './gradescope-export.ts';
import { systemClaim } from './layouts.ts';

const PART_OF_A_PROJECT = /^(src|source|code|project|boggle.*)$/i;

/**
 * The folders that wrap the whole download, as a prefix of every path. A download of one student looks much like a
 * wrapped one, so a folder is only a wrapper if it holds what look like students and is not a `known` student itself.
 */
export function wrapperOf(paths: readonly string[], known: ReadonlySet<string>): string {
  // A stray note beside the wrapper is no reason to take the wrapper for a student.
  const work = paths.filter((path) => path.includes('/') || /\.(c|zip)$/i.test(path) || isSystemFile(path));
  const [top, another] = new Set(work.map((path) => path.slice(0, path.indexOf('/') + 1)));
  if (!top || another !== undefined || systemClaim(top) || /^submission_\d+\/$/.test(top)) return '';
  if (known.has(folded(top.slice(0, -1)))) return '';
  const inside = work.map((path) => path.slice(top.length));
  return holdsStudents(inside) ? top + wrapperOf(inside, known) : '';
}

const isSystemFile = (path: string): boolean => path === METADATA_FILE || systemClaim(path) !== undefined;

function holdsStudents(paths: readonly string[]): boolean {
  if (paths.some(isSystemFile)) return true;
  const holdersOf = (some: readonly string[]): string[] => [
    ...new Set(some.flatMap((path) => /^([^./][^/]*?)(?:\/|\.zip$)/i.exec(path)?.[1] ?? [])),
  ];
  const withWork = holdersOf(paths.filter((path) => /\.(c|zip)$/i.test(path)));
  if (withWork.filter((name) => !PART_OF_A_PROJECT.test(name)).length > 1) return true;
  const holders = holdersOf(paths);
  const loose = paths.filter((path) => /^[^/]+\.c$/i.test(path));
  if (loose.length > 0) return loose.length > 2 && !loose.some((path) => /boggle|^main\./i.test(path));
  return holders.length > 0 && !holders.some((name) => PART_OF_A_PROJECT.test(name));
}
