import type { Command } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import type { LinksOptions } from '../../client/options.ts';
import { formatLinks, type LinkFormat, linkFormats } from '../../views/format-links.ts';
import { formatOption, type Out, outOption } from '../options.ts';
import { addStoreOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

type Options = LinksOptions & StoreLocation & Out & { readonly format: LinkFormat };

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('links')
    .summary('give each student a link from which to hand in to a stack')
    .description(
      'Gives each student a link to a page from which they hand in their own work, for the stack to mark. ' +
        'A link stops working when the AWS credentials that made it expire.',
    )
    .argument('<run>', "the run's name")
    .requiredOption('--students <file>', 'one name on each line, or a CSV with a student column and perhaps email')
    .requiredOption('--until <time>', 'when the links close, such as 2027-01-15T17:00:00-05:00; it is not the deadline')
    .addOption(formatOption(linkFormats))
    .addOption(outOption());
  addStoreOptions(command).action((run: string, options: Options) =>
    withClient(options, async (client) => {
      const links = await client.links(run, { ...options, ...terminal.reporting });
      await terminal.print(formatLinks(links, options.format), options.out);
    }),
  );
}
