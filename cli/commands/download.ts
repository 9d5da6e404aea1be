import type { Command } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import { addStoreOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('download')
    .description("save a run's results as <dir>/<path>/report.txt and result.json")
    .argument('<run>')
    .argument('<dir>');
  addStoreOptions(command).action((run: string, folder: string, options: StoreLocation) =>
    withClient(options, (client) => client.download(run, folder, terminal.reporting)),
  );
}
