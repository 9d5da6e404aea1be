// <name>_<participant id>_assignsubmission_<kind>/<path>
// A download without folders has `_` in place of the `/`, and some versions write both.
import type { OwnedPath } from '../owner.ts';

const PATH = /^(?<name>[^/]*?)_(?<id>\d+)_assignsubmission_[a-z]+_?\/?(?<ownPath>.*)$/s;

export function readMoodlePath(path: string): OwnedPath | undefined {
  const parts = PATH.exec(path)?.groups;
  if (!parts) return undefined;
  const { name = '', id = '', ownPath = '' } = parts;
  return {
    owner: {
      name: name || `Participant ${id}`,
      lms: { system: 'moodle', id, prefix: `${name}_${id}_assignsubmission_file` },
      flaggedLate: false,
    },
    ownPath,
  };
}
