// `doctor --stack`: tries a deployed stack from end to end, in runs of its own that it deletes afterwards.
import { randomBytes } from 'node:crypto';
import { GraderError } from '../../engine/grader-error.ts';
import type { Store } from '../../pipeline/stores.ts';
import { info } from '../../views/notice.ts';
import type { StackTrial, TriedStep } from '../../views/stack-trial-text.ts';
import { asGraderError } from '../connection.ts';
import { type Operation, type Session, withStore } from '../operation.ts';
import type { DoctorOptions } from '../options.ts';
import { lacks, mayMark } from '../uploading/stack-features.ts';
import { markAClass, readFeedback, readTotals } from './class-steps.ts';
import { cleanUp } from './clean-up.ts';
import { handInByLink } from './link-step.ts';
import { gradeAPair, sumUpTheRun } from './pair-steps.ts';
import type { Step } from './step.ts';

/** Enough for cold starts. A stack that needs a redelivery for so little work is not well. */
const TRIAL_TIMEOUT_SECONDS = 180;

/** `unstoppable` is the same operation without the signal, since stopping must not stop the cleaning up. */
export function tryStack(operation: Operation, unstoppable: Operation, options: DoctorOptions): Promise<StackTrial> {
  return withStore(operation, { catchUp: false }, async ({ store, reporter }) => {
    if (!store.checkRightToDelete) {
      throw new GraderError('usage', 'doctor tries only a deployed stack. Give --stack, or --bucket and --table.');
    }
    const steps: TriedStep[] = [];
    function record(step: TriedStep): boolean {
      steps.push(step);
      options.onStep?.(step);
      return step.outcome === 'passed';
    }

    const pairs = `doctor-${randomBytes(6).toString('hex')}`;
    const students = mayMark(store) && options.marking !== false ? `${pairs}-class` : undefined;
    const runs = students ? [pairs, students] : [pairs];
    const result = (): StackTrial => ({ ok: steps.every(({ outcome }) => outcome !== 'failed'), runs, steps });
    reporter.tell(info(`Trying ${store.name}, in ${runs.join(' and ')}.`));
    const session = { store, reporter };
    if (!record(await attempt(checkRights({ pairs, students }), session))) return result();

    try {
      for (const step of stepsFor(operation, store, { pairs, students }, options.timeout ?? TRIAL_TIMEOUT_SECONDS)) {
        if ('outcome' in step) record(step);
        else if (!record(await attempt(step, session))) break;
      }
    } finally {
      const tried = await withStore(unstoppable, { catchUp: false }, (own) => attempt(cleanUp(runs), own));
      const advice = `Run delete on ${runs.join(' and ')}.`;
      record(tried.outcome === 'passed' ? tried : { ...tried, detail: `${tried.detail}\n${advice}` });
    }
    return result();
  });
}

/** A run holds pairs or a class, never both. There is no class where marking is not tried. */
interface Runs {
  readonly pairs: string;
  readonly students?: string;
}

const checkRights = ({ pairs, students }: Runs): Step => ({
  name: 'check the right to delete',
  async act({ store }) {
    await store.checkRightToDelete?.(students ?? pairs, students !== undefined);
    return 'what is stored can be removed';
  },
});

/** In order. One that does not apply is already skipped. */
function stepsFor(
  operation: Operation,
  store: Store,
  { pairs, students }: Runs,
  timeout: number,
): (Step | TriedStep)[] {
  const skipped = (name: string, detail: string): TriedStep => ({ name, outcome: 'skipped', detail, seconds: 0 });
  const summing = sumUpTheRun(pairs, timeout);
  const ofPairs = [
    gradeAPair(pairs, timeout),
    lacks(store, 'summaries') ? skipped(summing.name, 'the stack is of an earlier release') : summing,
  ];
  if (students === undefined) {
    return [...ofPairs, skipped('mark a class', mayMark(store) ? '--no-marking' : 'the stack does not mark')];
  }
  return [
    ...ofPairs,
    handInByLink(operation, students),
    markAClass(students, timeout),
    readFeedback(students),
    readTotals(students),
  ];
}

async function attempt({ name, act }: Step, session: Session): Promise<TriedStep> {
  const start = Date.now();
  const seconds = (): number => Math.round((Date.now() - start) / 100) / 10;
  try {
    const detail = await act(session);
    return { name, outcome: 'passed', detail, seconds: seconds() };
  } catch (error) {
    session.reporter.signal?.throwIfAborted();
    return { name, outcome: 'failed', detail: causeOf(error, session.store), seconds: seconds() };
  }
}

function causeOf(error: unknown, store: Store): string {
  const { code, message } = asGraderError(error, store.name);
  if (code !== 'timeout') return message.trim();
  // The advice to go on waiting is of no use for a run that is about to be deleted.
  const lines = message.split('\n').filter((line) => !line.startsWith('Your files are stored'));
  return [...lines, "Check the stack's dashboard and logs."].join('\n');
}
