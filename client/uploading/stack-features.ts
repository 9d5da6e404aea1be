import type { Course } from '../../assignment/course.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { gradesAsTheExam } from '../../pipeline/grade/run-assignment.ts';
import type { Store } from '../../pipeline/stores.ts';

/** Only a stack's outputs can say so. With --bucket and --table, it is taken to be of this release. */
export const ignoresAssignments = ({ stack }: Store): boolean => stack?.features.includes('assignments') === false;

const HOW_TO_UPGRADE = 'To upgrade the stack, run npx cdk deploy from this release. That keeps its data.';

/** With no outputs to ask, an older stack shows only in rows that never come. */
export function hintForUnknownStack({ stack, backlog }: Store): string | undefined {
  if (stack || backlog) return undefined;
  return `A stack of an earlier release never grades by the run's assignment.yaml. --stack checks for that. ${HOW_TO_UPGRADE}`;
}

/** An older stack would grade any course's pairs by the exam's rules. */
export function refuseIfTooOld(store: Store, course: Course): void {
  if (!ignoresAssignments(store) || gradesAsTheExam(course)) return;
  throw new GraderError(
    'store-unavailable',
    `The stack ${store.stack?.name} is of an earlier release, which grades only by the exam's rules and wording, ` +
      `and this assignment has others. Nothing was stored. ${HOW_TO_UPGRADE}`,
  );
}
