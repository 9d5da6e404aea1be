// Reading a request. A fault in it is a GraderError, which the error page shows.
import type { Context } from 'hono';
import { GraderError, type Notice, type Reporting } from '../../client/index.ts';

export function required(context: Context, name: string): string {
  const value = context.req.query(name);
  if (value === undefined || value === '') throw new GraderError('usage', `The address lacks "${name}".`);
  return value;
}

/** For a call of the client: it is stopped if the browser leaves, and `notices` gathers what it says. */
export function listenTo(context: Context): { reporting: Reporting; notices: Notice[] } {
  const notices: Notice[] = [];
  return { notices, reporting: { signal: context.req.raw.signal, onNotice: (notice) => notices.push(notice) } };
}

/** Has the browser save the answer as a file. */
export function saveAs(context: Context, fileName: string, contentType: string): void {
  const encoded = encodeURIComponent(fileName).replace(/['()*]/g, '_');
  context.header('Content-Disposition', `attachment; filename*=UTF-8''${encoded}`);
  context.header('Content-Type', contentType);
}
