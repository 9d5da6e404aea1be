import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { connect } from '../../../client/connection.ts';
import { gatedMark } from '../../../client/gates/gated-mark.ts';
import { type Notice, openClient } from '../../../client/index.ts';
import { reporterFor } from '../../../client/reporter.ts';
import { folderOf } from '../../support/command.ts';
import { pair, reportOf } from '../../support/exam.ts';
import { fakeRunner } from '../../support/fake-runner.ts';
import { collect } from '../../support/stores.ts';
import { twoCases } from '../marks/fake-class.ts';

export const lapReport = reportOf(['Valid word: LAP, score: 1.'], 1);

/** A pair whose one word is LAP, with what a program printed for it. */
export const printed = (folder: string, output: string) => ({
  ...pair(folder, 'lap'),
  [`${folder}/output.txt`]: output,
});

export function fileOf(content: string | Uint8Array) {
  const file = join(folderOf(), 'saved.json');
  writeFileSync(file, content);
  return file;
}

/** Collects a call's notices. `tripped` gives who tripped each gate. */
export function listener() {
  const notices: Notice[] = [];
  return {
    onNotice: (notice: Notice) => notices.push(notice),
    said: () => notices.map(({ message }) => message).join('\n'),
    tripped: () =>
      Object.fromEntries(notices.filter((each) => 'failOn' in each).map((each) => [each.failOn, each.tripped])),
  };
}

export async function sampleRuns() {
  const data = join(folderOf(), 'data');
  const client = await openClient({ data });
  onTestFinished(() => client.close());

  async function grade(run: string, files: Record<string, string>, options = {}) {
    const { onNotice, said, tripped } = listener();
    const rows = await client.grade(folderOf(files), { run, onNotice, ...options });
    return { rows, said: said(), tripped: tripped() };
  }

  /** `source` is a path, or gives each student one of the fake runner's behaviours. */
  async function mark(source: string | Record<string, string>, { runner = fakeRunner(), ...rest } = {}) {
    const { onNotice, said, tripped } = listener();
    const options = { run: 'exam', cases: twoCases(), onNotice, ...rest };
    const operation = { connection: await connect({ data }), reporter: reporterFor(options) };
    const marked = await gatedMark(operation, pathOf(source), options, async () => runner);
    return { marked, said: said(), tripped: tripped() };
  }

  async function rowsAs(run: string, format = 'json') {
    return (await collect(client.formatRows(run, await client.results(run), { format }))).join('');
  }
  return { data, client, grade, mark, rowsAs };
}

function pathOf(source: string | Record<string, string>) {
  if (typeof source === 'string') return source;
  return folderOf(Object.fromEntries(Object.entries(source).map(([name, program]) => [`${name}/boggle.c`, program])));
}
