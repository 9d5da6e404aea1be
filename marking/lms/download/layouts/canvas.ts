// <name>[_LATE]_<user id>_<attachment id>_<file>
// [LATE_]anon_<id>_<attachment id>_<file>, where grading is anonymous
// Text or a link that a student typed in has `text.html` or `link.html` in place of the last two parts.
import type { OwnedPath } from '../owner.ts';

const NAMED_STUDENT = String.raw`(?<name>[^/]*?)(?<late>_LATE|_late)?_(?<id>\d+)`;
const ANONYMOUS_STUDENT = '(?<late>LATE_)?(?<id>anon_[A-Za-z0-9]+)';
const UPLOAD = String.raw`(?<attachment>\d+)_(?<file>.+)`;
const TYPED_PAGE = String.raw`(?<page>(?:text|link)\.html)`;

const NAMED_PATH = new RegExp(`^(?<student>${NAMED_STUDENT})_(?:${UPLOAD}|${TYPED_PAGE})$`, 's');
const ANONYMOUS_PATH = new RegExp(`^(?<student>${ANONYMOUS_STUDENT})_(?:${UPLOAD}|${TYPED_PAGE})$`, 's');

const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
/** Canvas adds a number or a UUID to a name that the student has used before: `boggle-1.c`. */
const ADDED_TO_C_FILE = new RegExp(String.raw`(?:-\d+|-${UUID})+(?=\.c$)`, 'i');

export function readCanvasPath(path: string): OwnedPath | undefined {
  // Canvas downloads are flat, so `unit_1_2_exam/` is somebody's own folder.
  if (path.includes('/')) return undefined;
  const match = ANONYMOUS_PATH.exec(path) ?? NAMED_PATH.exec(path);
  if (!match?.groups) return undefined;

  const { student, name, late, id = '', attachment, file, page = '' } = match.groups;
  return {
    owner: {
      name: name || id,
      lms: { system: 'canvas', id, prefix: attachment ? `${student}_${attachment}` : student },
      // A later upload has a larger id.
      attempt: attachment ? Number(attachment) : undefined,
      flaggedLate: late !== undefined,
    },
    ownPath: file?.replace(ADDED_TO_C_FILE, '') ?? page,
  };
}
