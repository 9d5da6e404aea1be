// In the browser: one file to S3, and what S3's answer means for the student.
import type { UploadForm } from './upload-form.ts';

export type Sent =
  /** `time` is S3's, in milliseconds, where its answer gave one. */
  | { readonly outcome: 'stored'; readonly time?: number }
  /** Where it is `unconfirmed`, S3 may have stored the file and its answer been lost. */
  | { readonly outcome: 'refused' | 'unconfirmed'; readonly why: string };

const TIMEOUT_MS = 120_000;
const STORED = 204;
const NO_ANSWER = 'No answer came from the server. Check your connection, and press the button again.';

export async function sendFile(form: UploadForm, attempt: string, file: File): Promise<Sent> {
  const body = new FormData();
  body.append('key', `${form.keyPrefix}${attempt}/${file.name}`);
  for (const [name, value] of Object.entries(form.fields)) body.append(name, value);
  // S3 ignores any field after the file.
  body.append('file', file);

  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), TIMEOUT_MS);
  try {
    return await meaningOf(await fetch(form.url, { method: 'POST', body, signal: stop.signal }));
  } catch {
    return { outcome: 'unconfirmed', why: NO_ANSWER };
  } finally {
    clearTimeout(timer);
  }
}

async function meaningOf(answer: Response): Promise<Sent> {
  // Not `answer.ok`: a proxy's or a network's sign-in page says 200 too.
  if (answer.status === STORED && answer.headers.has('etag')) {
    const time = Date.parse(answer.headers.get('date') ?? '');
    return { outcome: 'stored', time: Number.isNaN(time) ? undefined : time };
  }
  const text = await answer.text();
  const code = /<Code>(\w+)<\/Code>/.exec(text)?.[1];
  if (code === undefined) return { outcome: 'unconfirmed', why: NO_ANSWER };
  if (answer.status >= 500 || code === 'RequestTimeout') {
    return { outcome: 'unconfirmed', why: `The server had a problem (${code}). Press the button again.` };
  }
  return {
    outcome: 'refused',
    why: `${whyRefused(code, text)} Keep your files as they are, and tell your instructor now.`,
  };
}

function whyRefused(code: string, text: string): string {
  if (/policy expired/i.test(text)) return 'This link has closed.';
  if (/Token|InvalidAccessKeyId/.test(code)) return `This link has stopped working (${code}), so you need a new one.`;
  return `The server refused the upload (${code}).`;
}
