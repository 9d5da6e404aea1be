// What is said of the cases on which an endless program did not get its whole time.
import { plural } from '../../engine/wording.ts';
import type { Attempt, Ending } from '../output/ending.ts';

type Results = readonly Pick<Attempt, 'ending'>[];

export const wasStoppedEarly = (ending: Ending): boolean => ending.kind === 'timeout' && ending.stoppedEarly === true;

/** For the student. It names no case. */
export function stoppedEarlyLines(results: Results): string[] {
  const count = results.filter(({ ending }) => wasStoppedEarly(ending)).length;
  if (count === 0) return [];
  return [
    `The program was stopped early on ${plural(count, 'case')}, since its whole time got it no further on others. ` +
      'What it had printed by then counts.',
  ];
}

/** For the review list. */
export function whyStoppedEarly(results: Results): string | undefined {
  const [line] = stoppedEarlyLines(results);
  return line && `${line} To give it its whole time on every case, set \`stopEndless: false\` and mark again.`;
}
