import { allOf, plural } from '../../engine/wording.ts';
import type { Fate, Tally } from '../../marking/lms/download/tally.ts';

const LEFT_OUT: readonly { readonly fate: Fate; readonly words: string }[] = [
  { fate: 'not-built', words: 'handed in but not built' },
  { fate: 'other-attempt', words: 'from other attempts' },
  { fate: 'nobodys', words: 'belonging to no student' },
  { fate: 'systems-own', words: 'written by the learning system' },
];

/** Accounts for every file of a download. */
export function tallyLine({ students, programs, fates, leftInArchives }: Tally): string {
  const count = (fate: Fate): number => fates.filter((each) => each === fate).length;
  const held = allOf([plural(fates.length, 'file'), plural(students, 'student'), plural(programs, 'program')]);
  const leftOut = LEFT_OUT.filter(({ fate }) => count(fate) > 0).map(({ fate, words }) => `${count(fate)} ${words}`);

  const parts: string[] = [];
  if (leftOut.length > 0) parts.push(`${plural(fates.length - count('built'), 'file')} (${leftOut.join(', ')})`);
  if (leftInArchives > 0) parts.push(`${plural(leftInArchives, 'file')} in archives, beside the programs`);
  if (parts.length === 0) return `The download held ${held}. Nothing was left out.`;
  return `The download held ${held}. Left out: ${parts.join(', and ')}.`;
}
