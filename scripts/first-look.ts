// `npm start`: grades a few of the sample pairs, prints the exam's report, and says what to try next.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { packageRoot } from '../client/assets.ts';
import { type Client, openClient, type Row } from '../client/index.ts';
import { messageOf } from '../engine/grader-error.ts';

const RUN = 'samples';
const PAIRS = ['exam', 'qu-tile', 'repeated-letters', 'saved-on-windows'];

/** `samples/` also holds a whole exam's cases, so these pairs are graded from a copy. */
async function gradePairs(client: Client): Promise<Row[]> {
  const copy = mkdtempSync(join(tmpdir(), 'boggle-grader-'));
  try {
    for (const pair of PAIRS) cpSync(join(packageRoot(), 'samples', pair), join(copy, pair), { recursive: true });
    const rows = await client.grade(copy, { run: RUN });
    return rows.filter(({ path }) => PAIRS.includes(path));
  } finally {
    rmSync(copy, { recursive: true });
  }
}

const client = await openClient();
try {
  const table = await text(client.formatRows(RUN, await gradePairs(client)));
  const report = Buffer.from(await client.showFile(RUN, 'exam', 'report.txt')).toString();
  console.log(`Each sample is a board.txt and a words.txt. They are graded on this machine:

${table}
The report for samples/exam, which a student's program must print exactly:

${report}
Next, mark a class of C programs:

  npx boggle-grader mark samples/class --cases samples/class-cases`);
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
} finally {
  await client.close();
}
