// <name>[_LATE]_<user id>_<attachment id>_<file>
// [LATE_]anon_<id>_<attachment id>_<file>, where grading is anonymous
// Text or a link that a student typed in has `text.html` or `link.html` in place of the last two parts.
// <name><user id>_question_<question id>_<attachment id>_<file>, for an upload to a quiz
import type { OwnedPath } from '../owners/owner.ts';

const NAMED_STUDENT = String.raw`(?<name>[^/]*?)(?<late>_LATE|_late)?_(?<id>\d+)`;
const ANONYMOUS_STUDENT = '(?<late>LATE_)?(?<id>anon_[A-Za-z0-9]+)';
const UPLOAD = String.raw`(?<attachment>\d+)_(?<file>.+)`;
const TYPED_PAGE = String.raw`(?<page>(?:text|link)\.html)`;

const NAMED_PATH = new RegExp(`^(?<student>${NAMED_STUDENT})_(?:${UPLOAD}|${TYPED_PAGE})$`, 's');
const ANONYMOUS_PATH = new RegExp(`^(?<student>${ANONYMOUS_STUDENT})_(?:${UPLOAD}|${TYPED_PAGE})$`, 's');
const QUIZ_PATH = new RegExp(String.raw`^(?<name>.*?)_*(?<id>\d+)_question_\d+_${UPLOAD}$`, 's');

const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
/** Canvas adds a number or a UUID to a name that the student has used before: `boggle-1.c`, `work.tar-1.gz`. */
const ADDED_TO_NAME = new RegExp(
  String.raw`(?:-\d+|-${UUID})+(?=\.(?:c|h|cc|cpp|cxx|hh|hpp|java|py|zip|tar|tgz|gz|tar\.gz)$)`,
  'i',
);

export function readCanvasPath(path: string): OwnedPath | undefined {
  // Canvas downloads are flat, so `unit_1_2_exam/` is somebody's own folder.
  if (path.includes('/')) return undefined;
  const parts = partsOf(path);
  if (!parts) return undefined;

  const { student, name, late, id = '', attachment, file, page = '' } = parts;
  return {
    owner: {
      name: name || id,
      // A quiz takes no feedback files back, so it has no prefix.
      lms: { system: 'canvas', id, prefix: student && attachment ? `${student}_${attachment}` : student },
      // A later upload has a larger id.
      attempt: attachment ? Number(attachment) : undefined,
      flaggedLate: late !== undefined,
    },
    ownPath: file?.replace(ADDED_TO_NAME, '') ?? page,
    listedPath: file,
  };
}

function partsOf(path: string): Partial<Record<string, string>> | undefined {
  const assignment = (ANONYMOUS_PATH.exec(path) ?? NAMED_PATH.exec(path))?.groups;
  const quiz = QUIZ_PATH.exec(path)?.groups;
  if (!quiz || !assignment) return quiz ?? assignment;
  // A student may call their own file `exam1_question_1_2_x.c`. Canvas's own part of the name comes first.
  return (assignment.file ?? '').length > (quiz.file ?? '').length ? assignment : quiz;
}
