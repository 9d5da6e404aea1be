import type { Context } from 'hono';
import { saveAs } from '../frame/request.ts';
import type { RequestWork } from '../jobs/for-request.ts';

/**
 * Streams what a task sends. A failure before its first piece is thrown, so that a page can show it. A later one breaks
 * the connection, so that the browser keeps no half of a file.
 */
export async function sendFile(
  context: Context,
  work: RequestWork<unknown>,
  name: string,
  type: string,
): Promise<Response> {
  const pieces: AsyncIterator<Uint8Array> = work.output[Symbol.asyncIterator]();
  async function nextPiece(): Promise<Uint8Array | undefined> {
    const { done, value } = await pieces.next();
    if (!done) return value;
    const { error } = await work.outcome;
    if (error) throw error;
    return undefined;
  }

  const first = await nextPiece();
  saveAs(context, name, type);
  if (context.req.raw.method === 'HEAD') {
    work.stop();
    return context.body(null);
  }
  // Without it, the server would give a body that fails early the length of what has come so far.
  context.header('Transfer-Encoding', 'chunked');
  return context.body(
    new ReadableStream({
      start: (stream) => first && stream.enqueue(first),
      async pull(stream) {
        const piece = await nextPiece();
        if (piece) stream.enqueue(piece);
        else stream.close();
      },
      cancel: work.stop,
    }),
  );
}
