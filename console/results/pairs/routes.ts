import { type Context, Hono } from 'hono';
import { GraderError } from '../../../client/index.ts';
import { addressOf } from '../../addresses.ts';
import { goTo, showPage, showPart } from '../../frame/page.ts';
import { faultNote } from '../../frame/parts.ts';
import { CSV, listenTo, required, saveAs } from '../../frame/request.ts';
import type { Services } from '../../services.ts';
import { sendFile } from '../send-file.ts';
import { pairPage } from './pair-page.ts';
import { runFigures } from './run-figures.ts';
import { runPage } from './run-page.ts';
import { viewIn } from './view-in-address.ts';

export function pairRoutes({ client, jobs }: Services): Hono {
  async function showRun(context: Context): Promise<Response> {
    const run = required(context, 'run');
    const view = viewIn(context);
    const { reporting, notices } = listenTo(context);
    const job = jobs.runningOn(run);
    try {
      const page = await client.pairs(run, { ...view, page: context.req.query('page'), ...reporting });
      return showPage(context, runPage({ run, view, page, notices }, job));
    } catch (error) {
      if (!(error instanceof GraderError)) throw error;
      if (error.code === 'wrong-kind-of-run') return goTo(context, addressOf.students(run));
      // The job has stored nothing yet.
      if (error.code === 'not-found' && job) return goTo(context, addressOf.job(job.id));
      throw error;
    }
  }

  async function showFigures(context: Context): Promise<Response> {
    const run = required(context, 'run');
    const { reporting, notices } = listenTo(context);
    try {
      const figures = await client.pairFigures(run, reporting);
      const hasJustEnded = context.req.query('following') !== undefined && figures.unfinished.length === 0;
      if (hasJustEnded) context.header('HX-Refresh', 'true');
      return showPart(context, runFigures(run, figures, notices, jobs.runningOn(run) !== undefined));
    } catch (error) {
      if (!(error instanceof GraderError)) throw error;
      return showPart(context, faultNote(error.message));
    }
  }

  return new Hono()
    .get('/pairs', showRun)
    .get('/pairs/figures', showFigures)
    .get('/pairs.csv', (context) => {
      const run = required(context, 'run');
      const work = jobs.forRequest('pairsCsv', { run, view: viewIn(context) }, context.req.raw.signal);
      return sendFile(context, work, `${run}.csv`, CSV);
    })
    .get('/pairs.html', (context) => {
      const run = required(context, 'run');
      const work = jobs.forRequest('pairsHtml', { run }, context.req.raw.signal);
      return sendFile(context, work, `${run}.html`, 'text/html; charset=utf-8');
    })
    .get('/pair', async (context) => {
      const { reporting } = listenTo(context);
      const pair = await client.pairInDetail(required(context, 'run'), required(context, 'path'), reporting);
      const word = context.req.query('word') ?? '';
      return showPage(context, pairPage(pair, /^\d+$/.test(word) ? Number(word) : undefined));
    })
    .get('/pair/report', async (context) => {
      const { reporting } = listenTo(context);
      const { row, report } = await client.pairInDetail(required(context, 'run'), required(context, 'path'), reporting);
      if (report === undefined) throw new GraderError('not-graded', `${row.path} is ${row.status}: ${row.message}`);
      saveAs(context, 'report.txt', 'text/plain; charset=utf-8');
      return context.body(report);
    });
}
