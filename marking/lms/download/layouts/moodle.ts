// <name>_<participant id>_assignsubmission_<kind>/<path>
// The id is a team's where students work in teams. The team of those who are in none has no id.
// A download without folders has `_` in place of the `/`, and some versions write both.
import type { OwnedPath } from '../owners/owner.ts';

const PATH = /^(?<student>(?<name>[^/]*?)(?:_(?<id>\d+))?)_assignsubmission_[a-z]+_?\/?(?<ownPath>.*)$/s;

export function readMoodlePath(path: string): OwnedPath | undefined {
  const parts = PATH.exec(path)?.groups;
  if (!parts) return undefined;
  const { student, name = '', id = '0', ownPath = '' } = parts;
  return {
    owner: {
      name: name || `Participant ${id}`,
      lms: { system: 'moodle', id, prefix: `${student}_assignsubmission_file` },
      flaggedLate: false,
    },
    ownPath,
  };
}
