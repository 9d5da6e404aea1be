import { type Context, Hono } from 'hono';
import type { Decided } from '../../../client/index.ts';
import { formatCsv } from '../../../views/csv.ts';
import { html } from '../../../views/html/html.ts';
import { addressOf } from '../../addresses.ts';
import { showClassTab } from '../../class/class-tab.ts';
import { goTo, showPage } from '../../frame/page.ts';
import { CSV, listenTo, required, saveAs } from '../../frame/request.ts';
import type { Services } from '../../services.ts';
import { byWhom } from '../deciding/decider.ts';
import { formLimit } from '../deciding/typed.ts';
import { type Place, placeIn, studentAt } from '../place.ts';
import { changeList, conflictList } from './changes.ts';
import { historyPage } from './history-page.ts';

const COLUMNS = ['time', 'by', 'student', 'change', 'reason', 'mark_before', 'mark_after', 'undone', 'decision'];

export function historyRoutes(services: Services): Hono {
  const { client } = services;
  return new Hono()
    .get('/history', (context) =>
      showClassTab(context, services, 'History', async (run, reporting) =>
        historyPage(context, { run }, await client.history(run, reporting)),
      ),
    )
    .get('/history.csv', async (context) => {
      const run = required(context, 'run');
      const rows = (await client.history(run, listenTo(context).reporting)).map(
        ({ at, by, student, what, reason, markBefore, markAfter, isUndone, id }) => {
          return [at, by, student, what, reason, markBefore, markAfter, isUndone ? 'yes' : 'no', id];
        },
      );
      saveAs(context, `${run}-history.csv`, CSV);
      return context.body(formatCsv(COLUMNS, rows));
    })
    .post(
      '/undo',
      formLimit,
      byWhom(async (context, _form, by) => {
        const place = placeIn(context);
        const { student, thenShow } = context.req.query();
        const undone = await client.undo(place.run, { id: required(context, 'id'), student, by });
        const after = { ...place, last: undone.id };
        const next = thenShow === undefined ? addressOf.history(place.run) : studentAt(after, thenShow);
        return undone.conflicts.length === 0 ? goTo(context, next) : showUndoConflicts(context, place, undone, next);
      }),
    );
}

function showUndoConflicts(context: Context, place: Place, { changed, conflicts }: Decided, next: string): Response {
  const title = changed.length === 0 ? 'Nothing was undone' : 'It was not undone for everyone';
  const body = html`<h1>${title}</h1><section><h2>Left as they are</h2>${conflictList(place, conflicts)}</section>
    ${changed.length > 0 && html`<section><h2>Undone</h2>${changeList(place, changed)}</section>`}
    <a class="button primary" href="${next}" autofocus>Go on</a>`;
  return showPage(context, { title, section: 'Runs', width: 'narrow', body }, 409);
}
