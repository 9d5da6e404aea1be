import type { Row } from '../../../pipeline/row.ts';
import { figuresOf } from '../../../views/html/results/charts.ts';
import { checkTexts } from '../../check-options.ts';
import { type Operation, type Session, withStore } from '../../operation.ts';
import { requireRun } from '../../runs.ts';
import { lacks } from '../../uploading/stack-features.ts';
import { lookAtRun, whatIsUnfinished } from '../run-state.ts';
import type { ListedPair, PairFigures } from './pair-types.ts';
import { allPairs, eachRow, endingOf, type ListingKeeper, listedPair } from './run-listing.ts';

/** From the rows and not from the stored summary, which has no histogram, and which on a stack follows them late. */
export function readFigures(operation: Operation, listings: ListingKeeper, run: string): Promise<PairFigures> {
  checkTexts({ run });
  return withStore(operation, { catchUp: false }, async (session) => {
    const { store } = session;
    await requireRun(store, run);
    const ending = await endingOf(store, run);
    if (ending === undefined && !lacks(store, 'summaries')) {
      listings.delete(run);
      return figuresSoFar(session, run);
    }
    const pairs = await allPairs(session, listings, run, ending);
    return { ...figuresOf(pairs), done: pairs.length, total: pairs.length, unfinished: [] };
  });
}

async function figuresSoFar(session: Session, run: string): Promise<PairFigures> {
  const pairs: ListedPair[] = [];
  async function* rows(): AsyncGenerator<Row> {
    for await (const row of eachRow(session, run)) {
      pairs.push(listedPair(row));
      yield row;
    }
  }
  const state = await lookAtRun(session.store, run, rows());
  const { settled, waiting, submissions } = state.progress;
  return {
    ...figuresOf(pairs),
    done: settled + waiting.length,
    total: Math.max(submissions, state.expected ?? 0),
    unfinished: whatIsUnfinished(state),
  };
}
