// <assignment>_<username>_attempt_<time>_<file>
// <assignment>_<username>_attempt_<time>.txt is Blackboard's own note on the attempt.
//
// The assignment and the username may both hold underscores, so one path cannot tell them apart. Together they are
// the "stem", which stands for the student until `withBlackboardNotes` has seen the whole download.
import { isoTime } from '../../../../assignment/times.ts';
import { attemptAt, type OwnedPath } from '../owners/owner.ts';

const TIME = String.raw`(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d)`;
const PATH = new RegExp(String.raw`^(?<stem>[^/]+?)_attempt_${TIME}(?:\.txt|_(?<ownPath>.+))$`, 's');

export function readBlackboardPath(path: string): OwnedPath | undefined {
  const parts = PATH.exec(path)?.groups;
  if (!parts) return undefined;
  const { stem = '', day = '', clock = '', ownPath = '' } = parts;
  const submittedAt = isoTime(`${day}T${clock.replaceAll('-', ':')}`);
  if (submittedAt === undefined) return undefined;
  return {
    owner: {
      name: stem,
      lms: { system: 'blackboard', id: stem },
      attempt: attemptAt(submittedAt),
      flaggedLate: false,
      submittedAt,
    },
    ownPath,
  };
}
