import type { Command } from 'commander';
import { addHandBackOptions, type HandBackOptions, marksPrinter } from '../hand-back-options.ts';
import { addStoreOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('marks')
    .summary('print a marked run, fill in a gradebook, or write feedback')
    .description('Prints a run that mark has stored, one row per student. It runs no program.')
    .argument('<run>', "the run's name");
  addStoreOptions(addHandBackOptions(command)).action((run: string, options: HandBackOptions) => {
    const print = marksPrinter(options, terminal);
    return withClient(options, async (client) => {
      await print(await client.marksInDetail(run, { ...options, ...terminal.reporting }));
    });
  });
}
