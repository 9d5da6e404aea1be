// Reading a request. A fault in it is a GraderError, which the error page shows.
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { GraderError, type Notice, type Reporting } from '../../client/index.ts';

export function required(context: Context, name: string): string {
  const value = context.req.query(name);
  if (value === undefined || value === '') throw new GraderError('usage', `The address lacks "${name}".`);
  return value;
}

/** A count or a place in a list. Anything else counts as 0. */
export const numberIn = (context: Context, name: string): number =>
  Number(/^\d+$/.exec(context.req.query(name) ?? '')?.[0] ?? 0);

/** A form's limit. The spare MiB is for what a browser wraps the fields in. */
export function upTo(mostMiB: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: (mostMiB + 1) * 2 ** 20,
    onError() {
      throw new GraderError('usage', `That is over the limit of ${mostMiB} MiB, so nothing was changed.`);
    },
  });
}

export const formOf = async (context: Context): Promise<URLSearchParams> =>
  new URLSearchParams(await context.req.text());

export async function formWithFiles(context: Context): Promise<FormData> {
  try {
    return await context.req.formData();
  } catch (cause) {
    throw new GraderError('usage', 'The form did not arrive whole, so nothing was changed. Send it again.', { cause });
  }
}

/** For a call of the client: it is stopped if the browser leaves, and `notices` gathers what it says. */
export function listenTo(context: Context): { reporting: Reporting; notices: Notice[] } {
  const notices: Notice[] = [];
  return { notices, reporting: { signal: context.req.raw.signal, onNotice: (notice) => notices.push(notice) } };
}

export const CSV = 'text/csv; charset=utf-8';

/** Has the browser save the answer as a file. */
export function saveAs(context: Context, fileName: string, contentType: string): void {
  const encoded = encodeURIComponent(fileName).replace(/['()*]/g, '_');
  context.header('Content-Disposition', `attachment; filename*=UTF-8''${encoded}`);
  context.header('Content-Type', contentType);
}
