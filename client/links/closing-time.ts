// When the links close, and whether their signatures last until then.
import { isoTime, offsetOf } from '../../assignment/times.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { quote } from '../../engine/wording.ts';
import { type LinkSigner, MOST_LINK_SECONDS } from '../../pipeline/link-signer.ts';
import { spokenTime } from '../../views/html/hand-in/spoken-time.ts';
import { type Notice, warning } from '../../views/notice.ts';

/** In ISO form, with the offset that was given. */
export function readClosingTime(text: string, now: number): string {
  const until = isoTime(text);
  if (until === undefined || offsetOf(until) === undefined) {
    const wanted = 'a time with its offset from UTC, such as "2027-01-15T17:00:00-05:00"';
    throw new GraderError('usage', `--until must be ${wanted}, not ${quote(text)}.`);
  }
  const seconds = (Date.parse(until) - now) / 1000;
  if (seconds <= 0) throw new GraderError('usage', `--until ${until} has passed. It is now ${spokenTime(now, until)}.`);
  if (seconds > MOST_LINK_SECONDS) {
    const earliest = spokenTime(Date.parse(until) - MOST_LINK_SECONDS * 1000, until);
    const cause = 'is more than seven days away, and no signed link lasts longer';
    throw new GraderError('usage', `--until ${until} ${cause}. Make the links after ${earliest}.`);
  }
  return until;
}

const USE_A_LASTING_KEY = "sign with an IAM user's access key, which does not expire (see docs/exam-day.md)";

/** Throws if the links are known to die before they close. Warns if they may. */
export function checkCredentialsLast(expiry: LinkSigner['expiry'], until: string): Notice[] {
  if (expiry === 'never') return [];
  if (expiry === 'unknown') {
    return [
      warning(
        'Your AWS credentials are temporary, and do not say when they expire. Every link stops working when they do, ' +
          `which may be within the hour. Unless you know that they last until ${until}, ${USE_A_LASTING_KEY}.`,
      ),
    ];
  }
  if (expiry.getTime() >= Date.parse(until)) return [];
  throw new GraderError(
    'access-denied',
    `Your AWS credentials expire on ${spokenTime(expiry.getTime(), until)}, and every link would stop working then, ` +
      `before --until. Nothing was stored. Sign in again for a session that lasts long enough, or ${USE_A_LASTING_KEY}.`,
  );
}
