// `mark` with no download: the run's stored students, by the cases and settings as they are now.
import { GraderError } from '../../engine/grader-error.ts';
import { findSimilarPrograms } from '../../marking/similar/with-similar-programs.ts';
import { marksByFolder, marksOf } from '../../pipeline/mark/confirmation.ts';
import { type MarkChange, markChanges } from '../../views/marks/changes.ts';
import { checkTexts } from '../check-options.ts';
import { tryToIndexClass } from '../class/class-index/current-index.ts';
import { lookAtInbox } from '../inbox/look-at-inbox.ts';
import { type Operation, type Session, withStore } from '../operation.ts';
import type { MarkWithCases } from '../options.ts';
import { examChanges } from '../previews/exam-changes.ts';
import { type OverrideChange, overrideChanges } from '../previews/override-changes.ts';
import { mayMark, refuseIfNoMarking } from '../uploading/stack-features.ts';
import { checkMarkOptions, markHere } from './mark.ts';
import { marksBefore } from './mark-notices.ts';
import type { Marking } from './mark-request.ts';
import { openCases } from './open-cases.ts';
import { type OpenRunner, openRunner } from './open-runner.ts';
import { type MarkRequest, readRequest } from './read-request.ts';
import { checkRemoteOptions } from './remote/check-remote-options.ts';

type Choice = 'cases' | 'overrides' | 'runner' | 'sandbox' | 'hints' | 'dryRun' | 'timeout';
export type MarkAgainOptions = Pick<MarkWithCases, Choice | 'onNotice' | 'onProgress' | 'signal'>;

export interface MarkedAgain {
  readonly students: number;
  readonly changes: readonly MarkChange[];
  /** How the cases and settings differ from those that the run had. */
  readonly examChanges: readonly string[];
  readonly overrideChanges: readonly OverrideChange[];
}

export async function markAgain(
  operation: Operation,
  name: string,
  options: MarkAgainOptions,
  open: OpenRunner = openRunner,
): Promise<MarkedAgain> {
  checkTexts({ run: name });
  checkMarkOptions(options);
  const cases = await openCases(operation, options, name);
  return withStore(operation, {}, async (session) => {
    const request = await readRequest(session, name, undefined, cases, options);
    const isRemote = (await isOfTheStack(session, request)) && !options.dryRun;
    const outcome = isRemote
      ? await markOnStack(session, request, options)
      : await markHere(session, request, options, open);
    const { run, records, rows } = outcome;
    const marks = marksOf(name, run, records, rows);
    if (!options.dryRun) await tryToIndexClass(session.store, name, outcome, findSimilarPrograms(marks));
    // The changes are what this returns, so they are not told as well.
    session.reporter.closeWith(...outcome.notices(marks).filter(({ code }) => code !== 'mark-changes'));
    return {
      students: records.length,
      changes: markChanges(marksBefore(request), marksByFolder(name, run, records, rows)),
      examChanges: examChanges(request.earlier.run?.record, request.exam),
      overrideChanges: overrideChanges(request),
    };
  });
}

/** An inbox may still wait for its cases. Throws if there is no class to mark. */
async function isOfTheStack({ store }: Session, { name, earlier }: MarkRequest): Promise<boolean> {
  if (earlier.run) return earlier.run.record.fromInbox === true;
  if (mayMark(store) && (await lookAtInbox(store, name))) return true;
  const message = `${store.name} has no marked run called "${name}". Mark its download first.`;
  throw new GraderError('not-found', message);
}

async function markOnStack(session: Session, request: MarkRequest, options: MarkAgainOptions): Promise<Marking> {
  refuseIfNoMarking(session.store);
  checkRemoteOptions(options, true);
  const { markRemotely } = await import('./remote/mark-remotely.ts');
  return markRemotely(session, request, undefined, options.timeout);
}
