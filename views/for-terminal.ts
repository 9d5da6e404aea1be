import { visible } from '../engine/wording.ts';

export type Chunk = string | Uint8Array;
export type Chunks = Iterable<Chunk> | AsyncIterable<Chunk>;

/** Control and direction characters, but not tabs and line ends, which are the format's own. */
const OBEYED = /[\u2028\u2029\u202a-\u202e\u2066-\u2069]|(?![\t\n]|\r\n)\p{Cc}/gu;

/** A result in any format, with whatever a terminal would obey spelt out. JSON still means the same. */
export async function* forTerminal(chunks: Chunks): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of chunks) {
    yield visible(typeof chunk === 'string' ? chunk : decoder.decode(chunk, { stream: true }), OBEYED);
  }
  yield decoder.decode();
}
