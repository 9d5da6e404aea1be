import type { Course } from '../../assignment/course.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { gradesAsTheExam } from '../../pipeline/grade/run-assignment.ts';
import type { Versions } from '../../pipeline/row.ts';
import type { StackFeature } from '../../pipeline/settings.ts';
import type { Store } from '../../pipeline/stores.ts';

/** Only a stack's outputs can say so. With --bucket and --table, it is taken to be of this release. */
export const lacks = ({ stack }: Store, feature: StackFeature): boolean => stack?.features.includes(feature) === false;

/** The `inputs` of a fresh row, less the files that an older stack never reads. */
export function asReadBy(store: Store, inputs: Versions): Versions {
  const ignoresAssignments = lacks(store, 'assignments');
  const ignoresSharedBoards = lacks(store, 'shared-boards');
  if (!ignoresAssignments && !ignoresSharedBoards) return inputs;
  const isIgnored = (name: string): boolean =>
    name === 'assignment.yaml' ? ignoresAssignments : ignoresSharedBoards && name.startsWith('../');
  return Object.fromEntries(Object.entries(inputs).filter(([name]) => !isIgnored(name)));
}

export const HOW_TO_UPGRADE = 'To upgrade the stack, run npx cdk deploy from this release. That keeps its data.';

/** With no outputs to ask, an older stack shows only in rows that never come. */
export function hintForUnknownStack({ stack, backlog }: Store): string | undefined {
  if (stack || backlog) return undefined;
  return `A stack of an earlier release never grades by the run's assignment.yaml, or on a shared board. --stack checks for that. ${HOW_TO_UPGRADE}`;
}

/** An older stack would grade any course's pairs by the exam's rules. */
export function refuseIfTooOld(store: Store, course: Course): void {
  if (!lacks(store, 'assignments') || gradesAsTheExam(course)) return;
  throw new GraderError(
    'store-unavailable',
    `The stack ${store.stack?.name} is of an earlier release, which grades only by the exam's rules and wording, ` +
      `and this assignment has others. Nothing was stored. ${HOW_TO_UPGRADE}`,
  );
}

export function refuseWithoutSummaries(store: Store): void {
  if (!lacks(store, 'summaries')) return;
  throw new GraderError(
    'store-unavailable',
    `The stack ${store.stack?.name} is of an earlier release, which cannot tell when a run has ended. ${HOW_TO_UPGRADE}`,
  );
}

/** Marking is a choice of whoever deploys, so a stack of this release may lack it too. */
export const mayMark = (store: Store): boolean => !store.backlog && !lacks(store, 'marking');

export const HOW_TO_TURN_MARKING_ON =
  "Run npx cdk deploy from this release, with the construct's marking set to true. That keeps the stack's data.";

/** For whatever needs the stack itself to mark. With --bucket and --table, it is taken to do so. */
export function refuseIfNoMarking(store: Store): void {
  if (mayMark(store)) return;
  if (store.backlog) {
    const message = `Only a deployed stack marks from an inbox, and ${store.name} is on this machine. Give --stack.`;
    throw new GraderError('usage', message);
  }
  throw new GraderError(
    'store-unavailable',
    `The stack ${store.stack?.name} does not mark students' programs. Nothing was stored. ${HOW_TO_TURN_MARKING_ON}`,
  );
}
