import type { Command } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import type { Reporting } from '../../client/reporter.ts';
import { indentedJson } from '../../views/columns.ts';
import { diffText, hasDifferences } from '../../views/format-diff.ts';
import { formatOption, type Out, outOption } from '../options.ts';
import { addStoreOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

const formats = ['table', 'json'] as const;

type Options = StoreLocation & Out & { readonly format: (typeof formats)[number] };

/** Those of the Unix diff. */
const exitCodes = { same: 0, different: 1, trouble: 2 } as const;

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('diff')
    .summary('list the pairs or students that differ between two runs')
    .description(
      'Lists the pairs or students that were added, removed or changed, ignoring times and revisions.\n' +
        'Exits with 0 if there are none, 1 if there are any, and 2 after an error.',
    )
    .argument('<a>', 'the earlier run, or a file that was saved with --format json or jsonl')
    .argument('<b>', 'the later run, or such a file')
    .addOption(formatOption(formats))
    .addOption(outOption());
  addStoreOptions(command).action(async (a: string, b: string, options: Options) => {
    // Everywhere else an error sets the exit code 1, which here must mean a difference and nothing else.
    let exitCode: number = exitCodes.trouble;
    process.once('exit', () => {
      process.exitCode = exitCode;
    });
    exitCode = await printDiff(a, b, options, terminal);
  });
}

async function printDiff(a: string, b: string, options: Options, terminal: Terminal): Promise<number> {
  let hasError = false;
  let isDifferent = false;
  const reporting: Reporting = {
    ...terminal.reporting,
    onNotice(notice) {
      if (notice.level === 'error') hasError = true;
      terminal.reporter.tell(notice);
    },
  };
  await withClient(options, async (client) => {
    const diff = await client.diff(a, b, reporting);
    isDifferent = hasDifferences(diff);
    await terminal.print(options.format === 'json' ? indentedJson(diff) : diffText(diff), options.out);
  });
  if (hasError) return exitCodes.trouble;
  return isDifferent ? exitCodes.different : exitCodes.same;
}
