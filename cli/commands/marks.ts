import type { Command } from 'commander';
import type { MarksOptions } from '../../client/options.ts';
import { addHandBackOptions, type HandBackOptions, marksPrinter } from '../hand-back-options.ts';
import { addStoreOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('marks')
    .summary('print a marked run, fill in a gradebook, or write feedback')
    .description(
      'Prints a run that mark has stored, one row per student, or all about one student. It runs no program.',
    )
    .argument('<run>', "the run's name")
    .option('--student <name>', "show one student's sum, findings and source: their name in the table, or their id");
  addStoreOptions(addHandBackOptions(command)).action((run: string, options: HandBackOptions & MarksOptions) => {
    const findingsFor = options.student === undefined ? undefined : 'instructor';
    const print = marksPrinter({ ...options, findingsFor }, terminal);
    return withClient(options, async (client) => {
      await print(await client.marksInDetail(run, { ...options, ...terminal.reporting }));
    });
  });
}
