import { GraderError } from '../../engine/grader-error.ts';
import { isWindowsDevice } from '../../marking/names.ts';

const MOST_BYTES = 120;

/** For a name that a browser sent. It must suit any disk, since the folder may be zipped and taken elsewhere. */
export function checkName(name: string, of: 'a file' | 'an assignment'): void {
  const cause = faultIn(name);
  if (cause)
    throw new GraderError(of === 'a file' ? 'bad-input' : 'usage', `"${name}" cannot be the name of ${of}: ${cause}.`);
}

function faultIn(name: string): string | undefined {
  if (name === '') return 'it is empty';
  if (Buffer.byteLength(name) > MOST_BYTES) return 'it is too long';
  if (/[<>:"/\\|?*\p{Cc}]/u.test(name)) return 'a name cannot have any of < > : " / \\ | ? *';
  if (/^[. ]|[. ]$/.test(name)) return 'a name cannot start or end with a dot or a space';
  return isWindowsDevice(name) ? 'Windows keeps that name for a device' : undefined;
}
