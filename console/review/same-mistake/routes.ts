// The address holds the decision and the mistake. The form adds who was ticked, each with the revision that was shown.
import { type Context, Hono } from 'hono';
import type { Client, Decided } from '../../../client/index.ts';
import { goTo, showPage } from '../../frame/page.ts';
import { listenTo, required } from '../../frame/request.ts';
import { byWhom } from '../deciding/decider.ts';
import { cellsOf, formLimit, type Typed, typedIn } from '../deciding/typed.ts';
import { placeIn, studentAt } from '../place.ts';
import { confirmationPage, tickedIn } from './confirmation-page.ts';
import { everyoneWith } from './mistakes.ts';

const typedInAddress = (context: Context): Typed => typedIn(new URL(context.req.url).searchParams);

export function sameMistakeRoutes(client: Client): Hono {
  async function showConfirmation(context: Context, outcome?: Decided | 'nobody-ticked'): Promise<Response> {
    const place = placeIn(context);
    const mistake = required(context, 'mistake');
    const students = everyoneWith(mistake, await client.students(place.run, listenTo(context).reporting));
    const body = confirmationPage({
      place,
      mistake,
      student: required(context, 'student'),
      typed: typedInAddress(context),
      students,
      outcome,
    });
    const page = { title: 'Everyone with the same mistake', section: 'Runs', body } as const;
    if (outcome === undefined) return showPage(context, page);
    return showPage(context, page, outcome === 'nobody-ticked' ? 400 : 409);
  }

  return new Hono()
    .get('/same-mistake', (context) => showConfirmation(context))
    .post(
      '/same-mistake',
      formLimit,
      byWhom(async (context, form, by) => {
        const place = placeIn(context);
        const shown = required(context, 'student');
        const students = tickedIn(form);
        if (students.length === 0) return showConfirmation(context, 'nobody-ticked');
        const cells = cellsOf(typedInAddress(context));
        const decided = await client.decide(place.run, { students, ...cells, checked: form.has('checked'), by });
        if (decided.conflicts.length > 0) return showConfirmation(context, decided);
        return goTo(context, studentAt({ ...place, last: decided.id }, shown));
      }),
    );
}
