// <student>/<path>
// <student>.zip, another archive, or one source file such as <student>.c

import { withoutEnding } from '../file-kinds.ts';
import type { OwnedPath, Owner } from '../owners/owner.ts';
import { isProvided, isWantedName, mayBeProgram, type Wanted } from '../wanted.ts';

const IN_A_FOLDER = /^(?<folder>[^/]+)\/(?<ownPath>.*)$/s;

export const ownerByHand = (name: string): Owner => ({
  name,
  lms: { system: 'folders', id: name },
  flaggedLate: false,
});

export function readPathByHand(path: string, wanted: Wanted): OwnedPath | undefined {
  const { folder, ownPath = '' } = IN_A_FOLDER.exec(path)?.groups ?? {};
  if (folder?.startsWith('.')) return undefined;
  if (folder !== undefined) return { owner: ownerByHand(folder), ownPath };

  const name = withoutEnding(path);
  const saysWhose = name !== '' && !isWantedName(path, wanted) && !isProvided(path, wanted);
  if (!mayBeProgram(path, wanted) || !saysWhose) return undefined;
  return { owner: ownerByHand(name), ownPath: path };
}
