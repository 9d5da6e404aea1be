import { type Command, Option } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import { type ResultsOptions, type RowFormatOptions, rowFormats, statuses } from '../../client/options.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { formatRuns } from '../../views/rows/format-runs.ts';
import { formatOption, type Out, outOption, wholeNumber } from '../options.ts';
import { addStoreOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

type Options = StoreLocation & ResultsOptions & RowFormatOptions & Out;

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('results')
    .description("list the runs, or one run's rows")
    .argument('[run]')
    .addOption(formatOption(rowFormats))
    .addOption(new Option('--status <status>', 'only rows with this status').choices(statuses))
    .option('--prefix <text>', 'only rows whose path starts with this')
    .option('--top <n>', 'only the n highest scores, highest first', wholeNumber(1))
    .addOption(outOption());
  addStoreOptions(command).action((run: string | undefined, options: Options) => {
    const { format = 'table', status, prefix, top, out } = options;
    const partial = status !== undefined || prefix !== undefined || top !== undefined;
    if (run) {
      return withClient(options, async (client) => {
        const rows = await client.results(run, { status, prefix, top, ...terminal.reporting });
        await terminal.print(client.formatRows(run, rows, { ...terminal.reporting, format, partial }), out);
      });
    }
    if (partial || format === 'html') {
      throw new GraderError('usage', 'Name a run to use --status, --prefix, --top or --format html.');
    }
    return withClient(options, async (client) => {
      await terminal.print(formatRuns(await client.results(undefined, terminal.reporting), format), out);
    });
  });
}
