import { type Context, Hono } from 'hono';
import { showPage, showPart } from '../../frame/page.ts';
import { CSV, listenTo, numberIn, required } from '../../frame/request.ts';
import type { Services } from '../../services.ts';
import { sendFile } from '../send-file.ts';
import { comparePage } from './compare-page.ts';
import { diffPart } from './diff-part.ts';
import type { TwoRuns } from './differences.ts';

const runsIn = (context: Context): TwoRuns => ({ a: required(context, 'a'), b: required(context, 'b') });

export function compareRoutes({ client, jobs }: Services): Hono {
  return new Hono()
    .get('/compare', async (context) => {
      const runs = await client.runs(listenTo(context).reporting);
      const { a, b } = context.req.query();
      return showPage(context, comparePage(runs, { a, b }, numberIn(context, 'start')));
    })
    .get('/compare/differences', async (context) => {
      const runs = runsIn(context);
      const { outcome } = jobs.forRequest(
        'compare',
        { ...runs, start: numberIn(context, 'start') },
        context.req.raw.signal,
      );
      return showPart(context, diffPart(runs, await outcome));
    })
    .get('/compare.csv', (context) => {
      const runs = runsIn(context);
      const work = jobs.forRequest('compareCsv', runs, context.req.raw.signal);
      return sendFile(context, work, `${runs.a} to ${runs.b}.csv`, CSV);
    });
}
