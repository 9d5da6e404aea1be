import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../engine/grader-error.ts';
import type { StudentLink } from '../../views/format-links.ts';
import { links } from '../links/links.ts';
import type { Operation } from '../operation.ts';
import { reporterFor } from '../reporter.ts';
import { students } from './known-answers.ts';
import type { Step } from './step.ts';

/** Short, since a link is refused if the credentials would not last as long. */
const OPEN_MS = 2 * 60_000;

/** Hands in the program called `right` as a student would, with no credentials. */
export const handInByLink = (operation: Operation, run: string): Step => ({
  name: 'hand in through a link',
  async act({ reporter: { signal } }) {
    const { link, upload } = await linkFor('right', run, { ...operation, reporter: reporterFor({ signal }) });
    await ask('The page', link, { signal });
    const body = new FormData();
    for (const [name, value] of Object.entries(upload.fields)) body.append(name, value);
    body.append('file', new Blob([students.right.program]), 'boggle.c');
    await ask('The upload', upload.url, { method: 'POST', body, signal });
    return 'the page opens, and the bucket takes the file';
  },
});

async function linkFor(student: string, run: string, operation: Operation): Promise<StudentLink> {
  const folder = await mkdtemp(join(tmpdir(), 'boggle-doctor-'));
  try {
    const file = join(folder, 'students.txt');
    await writeFile(file, `${student}\n`);
    const until = new Date(Date.now() + OPEN_MS).toISOString().replace(/\.\d+/, '');
    const [made] = await links(operation, run, { students: file, until });
    if (!made) throw new Error('No link was made.');
    return made;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** No message holds the address, which is signed. */
async function ask(what: string, url: string, request: RequestInit): Promise<void> {
  const answer = await fetch(url, request).catch((error: Error) => {
    throw new Error(`${what} got no answer: ${messageOf(error.cause ?? error)}`);
  });
  const text = await answer.text();
  if (!answer.ok) throw new Error(`${what} was refused: ${answer.status} ${/<Code>(\w+)</.exec(text)?.[1] ?? ''}`);
}
