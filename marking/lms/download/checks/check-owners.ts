// Names can look like a layout that we know, and mean something else. These checks find owners who are really
// several students, and several owners who are really one.
import { folded } from '../../../../assignment/spelling.ts';
import { GraderError } from '../../../../engine/grader-error.ts';
import { allOf, quotePath } from '../../../../engine/wording.ts';
import { identityOf } from '../../../marks/merging/pair-up.ts';
import { groupBy } from '../../../names.ts';
import { GRADESCOPE_METADATA } from '../layouts/gradescope.ts';
import type { OwnedFile, Owner } from '../owners/owner.ts';
import { listOfNames, unknownLayout } from '../unknown-layout.ts';
import { mayBeProgram, type Wanted } from '../wanted.ts';

const pathsOf = (files: readonly OwnedFile[]): string[] => files.flatMap(({ file }) => file?.path ?? []);

const namesOf = (files: readonly OwnedFile[]): string[] => [...new Set(files.map(({ owner }) => owner.name))];

/** Files under different names are never merged, whatever id they share. */
export function refuseSharedIds(owned: readonly OwnedFile[]): void {
  for (const files of groupBy(owned, ({ owner }) => identityOf(owner)).values()) {
    const names = namesOf(files);
    const lms = files[0]?.owner.lms;
    if (!lms || new Set(names.map(folded)).size === 1) continue;
    const cause = `${allOf(names.slice(0, 3).map(quotePath))} would have the same id, ${lms.id}`;
    if (lms.system !== 'gradescope') throw unknownLayout(`${cause}:`, pathsOf(files));
    throw new GraderError('bad-input', `${GRADESCOPE_METADATA}: ${cause}. Give each their own :sid:.`);
  }
}

/** By a pattern, `ann` and `Ann` could be one student or two. */
export function refuseNamesSpeltTwoWays(owned: readonly OwnedFile[]): void {
  for (const files of groupBy(owned, ({ owner }) => folded(owner.name)).values()) {
    const names = namesOf(files);
    if (names.length === 1) continue;
    const cause = `${allOf(names.map(quotePath))} could be one student:`;
    const advice = 'Spell the name one way, or give each student a name of their own.';
    throw new GraderError('bad-input', `${cause}\n${listOfNames(pathsOf(files))}\n${advice}`);
  }
}

/** Throws if a student has one program in two versions, and nothing says which came later. */
export async function refuseTwins(owned: readonly OwnedFile[], wanted: Wanted): Promise<void> {
  const programs = owned.filter(({ ownPath, isInactive }) => mayBeProgram(ownPath, wanted) && !isInactive);
  // An attempt whose time could not be read has no place among the student's others.
  const unordered = programs.filter(({ owner }) => owner.attempt === undefined).map(({ owner }) => identityOf(owner));
  const hasUnordered = new Set(unordered);
  function placeOf({ owner, ownPath }: OwnedFile): string {
    const attempt = hasUnordered.has(identityOf(owner)) ? undefined : owner.attempt;
    return JSON.stringify([identityOf(owner), attempt, ownPath]);
  }

  for (const twins of groupBy(programs, placeOf).values()) {
    if (twins.length === 1 || (await haveSameBytes(twins))) continue;
    const cause = `These files are all the same file of ${namesOf(twins)[0]}, and nothing says which came last:`;
    throw new GraderError('bad-input', `${cause}\n${listOfNames(pathsOf(twins))}\nLeave in only the one to mark.`);
  }
}

async function haveSameBytes(twins: readonly OwnedFile[]): Promise<boolean> {
  const files = twins.flatMap(({ file }) => file ?? []);
  if (new Set(files.map(({ size }) => size)).size > 1) return false;
  const [first = new Uint8Array(), ...others] = await Promise.all(files.map((file) => file.read()));
  return others.every((bytes) => Buffer.compare(bytes, first) === 0);
}

/** Canvas's pattern is any name and two numbers. Namesakes are rare, so the first number may be an attempt's. */
export function noteOnNamesakes(owners: readonly Owner[]): string[] {
  const fromCanvas = owners.filter(({ lms }) => lms.system === 'canvas');
  const shared = [...groupBy(fromCanvas, ({ name }) => name)].filter(([, some]) => some.length > 1);
  if (shared.length === 0) return [];
  const names = allOf(shared.map(([name]) => quotePath(name)));
  return [
    `several students with different ids are called ${names}. If this download is not from Canvas, give --pattern.`,
  ];
}
