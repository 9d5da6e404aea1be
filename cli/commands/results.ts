import { type Command, Option } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import { type ResultsOptions, type RowFormatOptions, rowFormats, statuses } from '../../client/options.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { indentedJson } from '../../views/columns.ts';
import { formatRuns } from '../../views/rows/format-runs.ts';
import { formatOption, type Out, outOption, wholeNumber } from '../options.ts';
import { addStoreOptions, timeoutOption, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

type Options = StoreLocation & ResultsOptions & RowFormatOptions & Out & { readonly summary?: boolean };

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('results')
    .description("list the runs, or one run's rows")
    .argument('[run]')
    .addOption(formatOption(rowFormats))
    .addOption(new Option('--status <status>', 'only rows with this status').choices(statuses))
    .option('--prefix <text>', 'only rows whose path starts with this')
    .option('--top <n>', 'only the n highest scores, highest first', wholeNumber(1))
    .addOption(
      new Option('--summary', "print the run's summary as JSON").conflicts(['format', 'status', 'prefix', 'top']),
    )
    .option('--wait', 'wait until the run has ended')
    .addOption(
      new Option('--expect <n>', 'wait for this many pairs (default: as many as the manifest or the zip has)')
        .argParser(wholeNumber(1))
        .implies({ wait: true }),
    )
    .addOption(timeoutOption())
    .addOption(outOption());
  addStoreOptions(command).action((run: string | undefined, options: Options) =>
    run ? printRun(run, options, terminal) : listRuns(options, terminal),
  );
}

const isFiltered = ({ status, prefix, top }: Options): boolean =>
  status !== undefined || prefix !== undefined || top !== undefined;

function printRun(run: string, options: Options, terminal: Terminal): Promise<void> {
  const { format, status, prefix, top, wait, expect, timeout, out } = options;
  const waiting = { wait, expect, timeout, ...terminal.reporting };
  return withClient(options, async (client) => {
    if (options.summary) return terminal.print(indentedJson(await client.summary(run, waiting)), out);
    const rows = await client.results(run, { status, prefix, top, ...waiting });
    const partial = isFiltered(options);
    await terminal.print(client.formatRows(run, rows, { ...terminal.reporting, format, partial }), out);
  });
}

function listRuns(options: Options, terminal: Terminal): Promise<void> {
  const { format = 'table', out } = options;
  if (isFiltered(options) || format === 'html' || format === 'junit') {
    throw new GraderError('usage', 'Name a run to use --status, --prefix, --top, or --format html or junit.');
  }
  if (options.summary || options.wait || options.timeout !== undefined) {
    throw new GraderError('usage', 'Name a run to use --summary, --wait, --expect or --timeout.');
  }
  return withClient(options, async (client) => {
    await terminal.print(formatRuns(await client.results(undefined, terminal.reporting), format), out);
  });
}
