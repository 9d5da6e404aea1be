// <student>/<path>
// <student>.zip, another archive, or <student>.c
import { REQUIRED_FILE } from '../../../marks/work-out-marks.ts';
import { mayBeProgram, withoutEnding } from '../file-kinds.ts';
import type { OwnedPath, Owner } from '../owners/owner.ts';

const IN_A_FOLDER = /^(?<folder>[^/]+)\/(?<ownPath>.*)$/s;

export const ownerByHand = (name: string): Owner => ({
  name,
  lms: { system: 'folders', id: name },
  flaggedLate: false,
});

/** Such a file says nothing of whose it is. */
export const isBareProgram = (path: string): boolean => path.toLowerCase() === REQUIRED_FILE;

export function readPathByHand(path: string): OwnedPath | undefined {
  const { folder, ownPath = '' } = IN_A_FOLDER.exec(path)?.groups ?? {};
  if (folder?.startsWith('.')) return undefined;
  if (folder !== undefined) return { owner: ownerByHand(folder), ownPath };

  const name = withoutEnding(path);
  if (!mayBeProgram(path) || isBareProgram(path) || name === '') return undefined;
  return { owner: ownerByHand(name), ownPath: path };
}
