import type { Command } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import type { GateOptions } from '../../client/gates/conditions.ts';
import { type GradeOptions, type RowFormatOptions, rowFormats } from '../../client/options.ts';
import { runFor } from '../../client/runs.ts';
import { visible } from '../../engine/wording.ts';
import { addCourseOptions, failOnOption, formatOption, type Out, outOption, unusedWithoutWaiting } from '../options.ts';
import { keepTheHeapSmall } from '../process-settings.ts';
import { addStoreOptions, timeoutOption, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

type Options = StoreLocation & GradeOptions & GateOptions & RowFormatOptions & Out & { readonly dryRun?: boolean };

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('grade')
    .summary('upload a folder or zip of pairs, and print the results')
    .description(
      'Uploads every board.txt and words.txt that is new or changed, waits, and prints the table of the run.',
    )
    .argument('<source>', 'a folder or a zip')
    .option('--run <name>', "the run's name (default: the folder's or zip's)")
    .option('--dictionary [file]', 'grade the run by dictionary rules (default: the built-in word list)')
    .option('--q-is-qu', 'upload each board with a bare Q spelt as the Qu tile')
    .option('--dry-run', 'list what would be uploaded, and change nothing')
    .option('--no-wait', 'return as soon as the files are stored')
    .addOption(failOnOption('score'))
    .addOption(timeoutOption())
    .addOption(formatOption(rowFormats))
    .addOption(outOption());
  addStoreOptions(addCourseOptions(command)).action((source: string, { dryRun, out, ...options }: Options) => {
    keepTheHeapSmall();
    const run = runFor(source, options);
    const request = { ...options, ...terminal.reporting, run };
    return withClient(options, async (client) => {
      if (dryRun) {
        const keys = await client.grade(source, { ...request, dryRun });
        const lines = keys.map((key) => `${visible(key)}\n`);
        return terminal.print(lines, out);
      }
      const rows = await client.grade(source, request);
      if (options.wait) await terminal.print(client.formatRows(run, rows, request), out);
      else terminal.reporter.tell(...unusedWithoutWaiting({ out, format: options.format }));
    });
  });
}
