import { once } from 'node:events';
import { GraderError } from '../engine/grader-error.ts';
import { visible } from '../engine/wording.ts';

type Chunk = string | Uint8Array;
export type Printable = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

/** Progress, warnings and errors go to standard error. */
export function warn(message: string): void {
  const overProgressBar = process.stderr.isTTY ? '\r\x1b[K' : '';
  process.stderr.write(
    `${overProgressBar}${message
      .split('\n')
      .map((line) => visible(line))
      .join('\n')}\n`,
  );
}

/** Results go, as they are, to standard output or to the file named by `--out`. */
export async function print(content: Printable, out?: string): Promise<void> {
  const chunks = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
  if (out !== undefined) return writeOut(out, chunks);
  for await (const chunk of chunks) {
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
  }
}

const causes: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
  EBUSY: 'another program has it open',
  ENOSPC: 'the disk is full',
};

async function writeOut(file: string, chunks: Iterable<Chunk> | AsyncIterable<Chunk>): Promise<void> {
  const { writeFile } = await import('node:fs/promises');
  await writeFile(file, chunks).catch((error: NodeJS.ErrnoException) => {
    const cause = causes[error.code ?? ''];
    throw cause ? new GraderError('bad-input', `Cannot write ${file}: ${cause}.`) : error;
  });
}
