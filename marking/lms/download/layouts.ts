// Whose file is this? Each system says so in its own way, in the name of a file or folder.
import { isoTime } from '../../../assignment/times.ts';
import type { Work } from '../../marks/student-record.ts';

/** What a path in a download says about its owner. */
export interface Claim extends Pick<Work, 'name' | 'lms' | 'attempt' | 'flaggedLate' | 'submittedAt'> {
  /** The path within the student's work, the system's renaming undone. Empty for the system's own notes. */
  readonly file: string;
}

function moodle(path: string): Claim | undefined {
  const [, name, id, file = ''] = /^([^/]*?)_(\d+)_assignsubmission_[a-z]+_?\/?(.*)$/s.exec(path) ?? [];
  if (name === undefined || id === undefined) return undefined;
  const lms = { system: 'moodle', id, prefix: `${name}_${id}_assignsubmission_file` } as const;
  return { name: name || `Participant ${id}`, lms, flaggedLate: false, file };
}

/** The name is still `<assignment>_<username>`: either may hold underscores, so one path cannot tell them apart. */
function blackboard(path: string): Claim | undefined {
  const [, name, day, clock, file = ''] =
    /^([^/]+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:\.txt|_(.+))$/s.exec(path) ?? [];
  const submittedAt = isoTime(`${day}T${clock?.replaceAll('-', ':')}`);
  if (name === undefined || submittedAt === undefined) return undefined;
  const attempt = Date.parse(`${submittedAt}Z`);
  return { name, lms: { system: 'blackboard', id: name }, attempt, flaggedLate: false, submittedAt, file };
}

const CANVAS_WORK = String.raw`_(?:(?<attachment>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const CANVAS_ANONYMOUS = new RegExp(`^(?<owner>(?<late>LATE_)?(?<id>anon_[A-Za-z0-9]+))${CANVAS_WORK}`, 's');
const CANVAS_NAMED = new RegExp(
  String.raw`^(?<owner>(?<name>[^/]*?)(?<late>_LATE|_late)?_(?<id>\d+))${CANVAS_WORK}`,
  's',
);

function canvas(path: string): Claim | undefined {
  // Canvas downloads are flat, so `unit_1_2_exam/` is somebody's own folder.
  if (path.includes('/')) return undefined;
  const { owner, name, late, id, attachment, file, page } =
    (CANVAS_ANONYMOUS.exec(path) ?? CANVAS_NAMED.exec(path))?.groups ?? {};
  if (id === undefined) return undefined;
  return {
    name: name || id,
    lms: { system: 'canvas', id, prefix: attachment ? `${owner}_${attachment}` : owner },
    attempt: attachment ? Number(attachment) : undefined,
    flaggedLate: late !== undefined,
    // Canvas numbers a file whose name the student has used before.
    file: (file ?? page ?? '').replace(/(?:-\d+|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})+(?=\.c$)/i, ''),
  };
}

export const systemClaim = (path: string): Claim | undefined => moodle(path) ?? blackboard(path) ?? canvas(path);

export const handClaim = (name: string, file: string): Claim => ({
  name,
  lms: { system: 'folders', id: name },
  flaggedLate: false,
  file,
});

/** `<student>/...`, or a loose `<student>.zip` or `<student>.c`. */
export function folderClaim(path: string): Claim | undefined {
  const [, folder, file] = /^([^/]+)\/(.*)$/s.exec(path) ?? [];
  if (folder !== undefined) return folder.startsWith('.') ? undefined : handClaim(folder, file ?? '');
  const loose = /^(?!boggle\.c$)(.+)\.(?:zip|c)$/is.exec(path)?.[1];
  return loose === undefined ? undefined : handClaim(loose, path);
}
