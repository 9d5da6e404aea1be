import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import type { DeleteOptions } from '../../client/options.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { plural, visible } from '../../engine/wording.ts';
import { addStoreOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('delete')
    .description("remove a run's files, results and marks for good, old versions included")
    .argument('<run>')
    .option('--yes', 'do not ask first');
  addStoreOptions(command).action((run: string, options: StoreLocation & { yes?: boolean }) => {
    const confirm: DeleteOptions['confirm'] = ({ rows, store }) =>
      ask(`Delete run "${run}" (${plural(rows, 'row')}) from ${store}, for good?`);
    return withClient(options, (client) =>
      client.delete(run, { ...terminal.reporting, confirm: options.yes ? undefined : confirm }),
    );
  });
}

async function ask(question: string): Promise<boolean> {
  process.stderr.write(`${visible(question)} [y/N] `);
  for await (const answer of createInterface({ input: process.stdin })) {
    process.stdin.destroy();
    return /^\s*y(es)?\s*$/i.test(answer);
  }
  process.stderr.write('\n');
  throw new GraderError('usage', 'Nothing was deleted. Where nobody can answer, pass --yes.');
}
