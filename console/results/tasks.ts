// Each of these is work for one request.
import type { Diff, PairView } from '../../client/index.ts';
import { arranged } from '../../client/pairs/browsing/arrange.ts';
import { checkRunName } from '../../client/runs.ts';
import { inPieces } from '../../views/csv.ts';
import { formatAnswer } from '../../views/query/format-answer.ts';
import { rowsCsv } from '../../views/rows/format-rows.ts';
import type { TaskTools } from '../jobs/task.ts';
import { diffCsv, type PageOfDiff, pageOfDiff, type TwoRuns } from './compare/differences.ts';
import { type FirstRows, firstRows, type Question } from './sql/first-rows.ts';

async function sendAll({ send }: TaskTools, pieces: Iterable<string> | AsyncIterable<string>): Promise<void> {
  for await (const piece of pieces) await send(piece);
}

/** With a final slash, a name is a run's and never a file's. */
async function diffOf({ a, b }: TwoRuns, { client, reporting }: TaskTools): Promise<Diff> {
  for (const run of [a, b]) checkRunName(run);
  return (await client()).diff(`${a}/`, `${b}/`, reporting);
}

export const resultTasks = {
  async pairsCsv({ run, view }: { run: string; view: PairView }, tools: TaskTools): Promise<void> {
    const rows = await (await tools.client()).results(run);
    await sendAll(tools, inPieces(arranged(rows, view), rowsCsv));
  },

  async pairsHtml({ run }: { run: string }, tools: TaskTools): Promise<void> {
    const client = await tools.client();
    await sendAll(tools, client.formatRows(run, await client.results(run), { format: 'html' }));
  },

  async compare(input: TwoRuns & { start: number }, tools: TaskTools): Promise<PageOfDiff> {
    return pageOfDiff(await diffOf(input, tools), input.start);
  },

  async compareCsv(runs: TwoRuns, tools: TaskTools): Promise<void> {
    await sendAll(tools, diffCsv(await diffOf(runs, tools)));
  },

  async query({ sql, run }: Question, { client, reporting }: TaskTools): Promise<FirstRows> {
    return (await client()).streamQuery(sql, firstRows, { run, ...reporting });
  },

  async queryCsv({ sql, run }: Question, tools: TaskTools): Promise<void> {
    await (await tools.client()).streamQuery(sql, (answer) => sendAll(tools, formatAnswer(answer, 'csv')), { run });
  },
};
