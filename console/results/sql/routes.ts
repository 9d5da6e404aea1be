import { type Context, Hono } from 'hono';
import { showPage, showPart } from '../../frame/page.ts';
import { CSV, listenTo } from '../../frame/request.ts';
import type { Services } from '../../services.ts';
import { sendFile } from '../send-file.ts';
import { answerPart } from './answer-part.ts';
import type { Question } from './first-rows.ts';
import { sqlPage } from './sql-page.ts';

function questionIn(context: Context): Question {
  const { sql = '', run } = context.req.query();
  return { sql: sql.replace(/\r\n?/g, '\n'), run: run || undefined };
}

export function sqlRoutes({ client, jobs }: Services): Hono {
  return new Hono()
    .get('/sql', async (context) => {
      const runs = await client.runs(listenTo(context).reporting);
      return showPage(context, sqlPage(questionIn(context), await client.querySchema(), runs));
    })
    .get('/sql/answer', async (context) => {
      const question = questionIn(context);
      const { outcome } = jobs.forRequest('query', question, context.req.raw.signal);
      return showPart(context, answerPart(question, await outcome));
    })
    .get('/sql.csv', (context) => {
      const work = jobs.forRequest('queryCsv', questionIn(context), context.req.raw.signal);
      return sendFile(context, work, 'answer.csv', CSV);
    });
}
