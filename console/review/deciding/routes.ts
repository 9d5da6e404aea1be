import { type Context, Hono } from 'hono';
import { type Client, type Decided, GraderError } from '../../../client/index.ts';
import { html } from '../../../views/html/html.ts';
import { address } from '../../addresses.ts';
import { statusOf } from '../../frame/error-page.ts';
import { goTo } from '../../frame/page.ts';
import { required } from '../../frame/request.ts';
import { listAt, neighboursOf, placeIn, studentAt } from '../place.ts';
import { showStudent } from '../student/student-page.ts';
import { byWhom, isFaultOfTheStore } from './decider.ts';
import { cellsOf, formLimit, overridesOf, typedIn } from './typed.ts';

export function decidingRoutes(client: Client): Hono {
  return new Hono().post(
    '/student',
    formLimit,
    byWhom(async (context, form, by) => {
      try {
        return await decide(context, client, form, by);
      } catch (error) {
        if (!(error instanceof GraderError) || isFaultOfTheStore(error)) throw error;
        const why = html`<b>Not saved.</b> ${error.message}`;
        const revision = form.get('revision') ?? '';
        return showStudent(context, client, { typed: typedIn(form), status: statusOf(error), why, revision });
      }
    }),
  );
}

/** The client is given no signal: a decision that was sent is carried out, even if the browser then leaves. */
async function decide(context: Context, client: Client, form: URLSearchParams, by: string): Promise<Response> {
  const place = placeIn(context);
  const student = required(context, 'student');
  const students = [{ student, revision: form.get('revision') ?? '' }];
  const typed = typedIn(form);

  function showConflict({ conflicts }: Decided): Promise<Response> {
    const why = html`<b>Not saved.</b> ${conflicts.map(({ message }) => message)}
      This page shows the student as they are now, and keeps what you typed.`;
    return showStudent(context, client, { typed, status: 409, why });
  }

  if (form.has('looks-right')) {
    const { next } = neighboursOf(student, await client.students(place.run), place);
    const decided = await client.decide(place.run, { students, checked: true, by });
    if (decided.conflicts.length > 0) return showConflict(decided);
    const after = { ...place, last: decided.id };
    return goTo(context, next === undefined ? listAt(after) : studentAt(after, next));
  }

  const mistake = form.get('mistake');
  if (mistake !== null) {
    // A fault is best shown here, beside the field.
    overridesOf(typed);
    return goTo(context, address('/same-mistake', { ...place, student, mistake, ...typed }));
  }

  const checked = typed.checked === 'yes';
  const decided = await client.decide(place.run, { students, ...cellsOf(typed), checked, by });
  if (decided.conflicts.length > 0) return showConflict(decided);
  return goTo(context, studentAt({ ...place, last: decided.id }, student));
}
