import type { Command } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import { type Out, outOption } from '../options.ts';
import { addStoreOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('show')
    .description("print one submission's report")
    .argument('<run>')
    .argument('<path>', 'as "results" lists it; . for a pair directly in the run')
    .option('--json', 'print result.json instead of the report')
    .addOption(outOption());
  addStoreOptions(command).action((run: string, path: string, options: StoreLocation & Out & { json?: boolean }) =>
    withClient(options, async (client) => {
      const file = options.json ? 'result.json' : 'report.txt';
      await terminal.print(await client.showFile(run, path, file, terminal.reporting), options.out);
    }),
  );
}
