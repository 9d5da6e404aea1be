import { plural, quote } from '../../engine/wording.ts';
import { groupBy } from '../../marking/names.ts';
import type { HintedClass } from '../../pipeline/mark/hints/hint-class.ts';
import { type Notice, warning } from '../../views/notice.ts';

/** One for each cause, since a missing runner fails a whole class alike. */
export function hintFailureNotices(failures: HintedClass['failures']): Notice[] {
  return [...groupBy(failures, ({ cause }) => cause)].map(([cause, [first, ...others]]) => {
    const who = first && others.length === 0 ? quote(first.student) : plural(others.length + 1, 'student');
    return warning(`there are no hints for ${who}, but the marks stand. Marking again tries again. ${cause}`);
  });
}
