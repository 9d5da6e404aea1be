import { type Command, Option } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import { type RegradeOptions, type RowFormatOptions, rowFormats, statuses } from '../../client/options.ts';
import { formatOption, type Out, outOption, unusedWithoutWaiting } from '../options.ts';
import { addStoreOptions, timeoutOption, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

type Options = StoreLocation & RegradeOptions & RowFormatOptions & Out;

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('regrade')
    .description("grade a run's stored files again")
    .argument('<run>')
    .addOption(new Option('--status <status>', 'only rows with this status').choices(statuses))
    .option('--no-wait', 'return as soon as it has been asked for')
    .addOption(timeoutOption())
    .addOption(formatOption(rowFormats))
    .addOption(outOption());
  addStoreOptions(command).action((run: string, options: Options) =>
    withClient(options, async (client) => {
      const rows = await client.regrade(run, { ...options, ...terminal.reporting });
      const format = { ...terminal.reporting, format: options.format, partial: options.status !== undefined };
      if (options.wait) await terminal.print(client.formatRows(run, rows, format), options.out);
      else terminal.reporter.tell(...unusedWithoutWaiting(options));
    }),
  );
}
