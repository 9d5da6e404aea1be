// Who decides. The console has no accounts, so the person is asked once, and their browser remembers.

import type { Context, Handler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { GraderError } from '../../../client/index.ts';
import { LONGEST_NAME } from '../../../marking/marks/decisions/read-decision.ts';
import { type Content, type Html, html } from '../../../views/html/html.ts';
import { statusOf } from '../../frame/error-page.ts';
import { showPage } from '../../frame/page.ts';
import { formOf } from '../../frame/request.ts';

const COOKIE = 'boggle-grader-name';
const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

export const rememberedName = (context: Context): string | undefined => getCookie(context, COOKIE) || undefined;

export const nameField = (name: string | undefined, attributes?: Html): Html =>
  html`<label class="field"><span>Your name</span>
    <input name="by" value="${name}" maxlength="${LONGEST_NAME}" autocomplete="name" ${attributes}></label>`;

/** After one of these, a decision may or may not have been stored. */
export const isFaultOfTheStore = ({ code }: GraderError): boolean =>
  ['store-unavailable', 'timeout', 'cannot-write', 'internal'].includes(code);

type Deciding = (context: Context, form: URLSearchParams, by: string) => Promise<Response>;

/**
 * For a form that changes marks. With no name it does nothing but ask for one.
 * If the store fails, the form can be sent again as it is, so nothing need be typed twice.
 */
export function byWhom(decide: Deciding): Handler {
  return async (context) => {
    const form = await formOf(context);
    const by = (form.get('by') ?? rememberedName(context) ?? '').trim();
    if (by === '' || by.length > LONGEST_NAME) {
      const question = html`<p>The history keeps who made each decision. No student sees your name, and this browser asks only once.</p>
        ${nameField('', html`required autofocus`)}<button class="primary">Continue</button>`;
      form.delete('by');
      return showFormAgain(context, 'Who is deciding?', form, question, 422);
    }

    setCookie(context, COOKIE, by, { httpOnly: true, sameSite: 'Strict', path: '/', maxAge: A_YEAR_IN_SECONDS });
    try {
      return await decide(context, form, by);
    } catch (error) {
      if (!(error instanceof GraderError && isFaultOfTheStore(error))) throw error;
      const offer = html`<p class="note notice bad">${error.message}</p>
        <p>What you typed is kept. Sending it again cannot make it count twice.</p><button class="primary" autofocus>Try again</button>`;
      return showFormAgain(context, 'It may not have been saved', form, offer, statusOf(error));
    }
  };
}

function showFormAgain(
  context: Context,
  title: string,
  form: URLSearchParams,
  content: Content,
  status: ContentfulStatusCode,
): Response {
  const { pathname, search } = new URL(context.req.url);
  const kept = [...form].map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`);
  const body = html`<h1>${title}</h1><section><form method="post" action="${pathname + search}" data-decides>${kept}${content}</form></section>`;
  return showPage(context, { title, section: 'Runs', width: 'narrow', body }, status);
}
