// A run is marked by the stack, from its inbox, or by machines. Each would undo what the other stored.
import { GraderError } from '../../engine/grader-error.ts';
import { runFolder } from '../../pipeline/keys.ts';
import type { StoredMarking } from '../../pipeline/mark/stored/records.ts';
import type { Store } from '../../pipeline/stores.ts';
import { type Notice, warning } from '../../views/notice.ts';
import { mayMark } from '../uploading/stack-features.ts';

export function refuseRunOfTheStack(name: string, { run }: StoredMarking): void {
  if (!run?.record.fromInbox) return;
  throw new GraderError(
    'wrong-kind-of-run',
    `The stack marks the run "${name}", from its inbox. Add --remote, or give another --run.`,
  );
}

/** No refusal: the stack sends a class in another language to a machine, and its files are then still in the inbox. */
export async function ignoredInboxNotices(store: Store, name: string): Promise<Notice[]> {
  const inbox = runFolder('inbox', name);
  if (!mayMark(store) || (await store.bucket.children(inbox)).length === 0) return [];
  return [warning(`${inbox} holds files, and the stack never marks those once a machine has marked the run.`)];
}

export function refuseRunOfAMachine(name: string, { run }: StoredMarking): void {
  if (!run || run.record.fromInbox) return;
  throw new GraderError(
    'wrong-kind-of-run',
    `The run "${name}" was marked on a machine, so the stack will not mark it. Leave out --remote, or give another --run.`,
  );
}
