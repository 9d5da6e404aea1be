// <email>_<version>_<file>
import type { OwnedPath } from '../owners/owner.ts';

// A domain holds no underscore, so the address ends at the first one after the `@`.
const PATH = /^(?<email>[^/@]+@[^/@_]+)_(?<version>\d+)_(?<ownPath>[^/]+)$/s;

export function readAutolabPath(path: string): OwnedPath | undefined {
  const parts = PATH.exec(path)?.groups;
  if (!parts) return undefined;
  const { email = '', version, ownPath = '' } = parts;
  return {
    owner: { name: email, lms: { system: 'autolab', id: email }, attempt: Number(version), flaggedLate: false },
    ownPath,
  };
}
