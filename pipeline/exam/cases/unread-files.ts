// Files among the cases that the instructor may expect to count, and that do not.
import { join, posix } from 'node:path';
import type { Course } from '../../../assignment/course.ts';
import { inputError } from '../../../engine/grader-error.ts';
import { type Notice, warning } from '../../../engine/notice.ts';
import type { Entry } from '../../upload/archive/entry.ts';
import { isNearMiss } from '../../upload/near-miss.ts';

const OF_A_CASE = ['board.txt', 'words.txt', 'expected.txt'];
const BESIDE_THE_CASES = ['assignment.yaml', 'marking.json', 'overrides.csv'];
const NO_DICTIONARY =
  "Programs are marked by the exam's rules, which have no dictionary, unless assignment.yaml names this file";

const nameOf = ({ path }: Entry): string => posix.basename(path).toLowerCase();
const stemOf = (name: string): string => name.replace(/\..*/s, '');

/** A program that used it would be right by the instructor's lights, and get 0. */
export function refuseDictionary(root: string, entries: readonly Entry[], { game }: Course): void {
  const dictionary = entries.find((entry) => nameOf(entry) === 'dictionary.txt');
  if (!dictionary || game.dictionary !== undefined) return;
  const cause = `${NO_DICTIONARY}. A program that used it would lose its marks.`;
  throw inputError(
    join(root, dictionary.path),
    undefined,
    `${cause} Set game.dictionary, or move it away from the cases.`,
  );
}

export function unreadFiles(root: string, entries: readonly Entry[]): Notice[] {
  return entries.flatMap((entry) => {
    const why = whyUnread(entry);
    return why === undefined ? [] : [warning(`${join(root, entry.path)}: Not read. ${why}`)];
  });
}

/** Undefined for a file that is read, and for one that nobody would expect to be. */
function whyUnread(entry: Entry): string | undefined {
  const name = nameOf(entry);
  if (OF_A_CASE.includes(name)) return undefined;
  if (BESIDE_THE_CASES.includes(name)) {
    return entry.path.includes('/') ? `Only the ${name} at the top of the folder of cases is.` : undefined;
  }
  const meant =
    OF_A_CASE.find((wanted) => isNearMiss(name, wanted)) ??
    BESIDE_THE_CASES.find((wanted) => isNearMiss(name, wanted) || stemOf(name) === stemOf(wanted));
  if (meant) return `Did you mean ${meant}?`;
  if (/^(expected[ _-]?\w+|output)\.txt$/.test(name)) return 'Did you mean expected.txt?';
  if (/^(settings|config)\.(ya?ml|json|toml)$/.test(name)) return 'Settings go in assignment.yaml.';
  if (isNearMiss(name, 'dictionary.txt') || /^dict\.txt$|dictionary.*\.txt$/.test(name)) return `${NO_DICTIONARY}.`;
  return undefined;
}
