import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { GraderError, type GraderErrorCode } from '../../client/index.ts';
import { html } from '../../views/html/html.ts';
import { addressOf } from '../addresses.ts';
import { inConsoleWords } from './console-words.ts';
import { showPage } from './page.ts';

interface Trouble {
  readonly status: ContentfulStatusCode;
  readonly title: string;
}

const troubles: Record<GraderErrorCode, Trouble> = {
  usage: { status: 400, title: 'That cannot be done' },
  'bad-input': { status: 422, title: 'A file has a fault' },
  'not-found': { status: 404, title: 'Not found' },
  'not-graded': { status: 409, title: 'Not ready yet' },
  'wrong-kind-of-run': { status: 409, title: 'That is another kind of run' },
  conflict: { status: 409, title: 'Someone else changed this' },
  damaged: { status: 500, title: 'Something stored is damaged' },
  'newer-version': { status: 409, title: 'This needs a newer boggle-grader' },
  'no-runner': { status: 500, title: 'This machine cannot run the programs' },
  'cannot-write': { status: 500, title: 'It could not be saved' },
  'access-denied': { status: 403, title: 'You lack the right to do that' },
  'store-unavailable': { status: 503, title: 'The store does not answer' },
  timeout: { status: 504, title: 'That took too long' },
  aborted: { status: 409, title: 'Stopped' },
  internal: { status: 500, title: 'Something went wrong' },
};

/** For a page that shows the error itself, such as a form that keeps what was typed. */
export const statusOf = (error: GraderError): ContentfulStatusCode => troubles[error.code].status;

function troubleOf(error: Error): Trouble {
  if (error instanceof HTTPException) return { ...troubles.usage, status: error.status };
  return troubles[error instanceof GraderError ? error.code : 'internal'];
}

/** A script's request gets the message alone, and shows it above the page that is open. */
export function showError(error: Error, context: Context): Response {
  const { status, title } = troubleOf(error);
  const message = inConsoleWords(error.message);
  context.header('Content-Disposition', undefined);
  context.header('Content-Type', undefined);
  if (!context.req.header('Accept')?.includes('text/html')) return context.text(`${message}\n`, status);
  const body = html`<h1>${title}</h1><p class="note notice bad">${message}</p>
    <p class="actions"><button type="button" data-goes-back>Go back</button>
    <a class="button" href="${addressOf.runs}">All runs</a></p>`;
  return showPage(context, { title, width: 'narrow', body }, status);
}

export function showNoSuchPage(context: Context): Response {
  return showError(new GraderError('not-found', 'The console has no such page.'), context);
}
