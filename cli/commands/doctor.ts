import type { Command } from 'commander';
import { doctor } from '../../client/doctor.ts';
import { indentedJson } from '../../views/columns.ts';
import { formatExamination } from '../../views/examination-text.ts';
import { type Out, outOption } from '../options.ts';
import { prepareToRunPrograms } from '../process-settings.ts';
import type { Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  program
    .command('doctor')
    .description('say which languages this machine can run, and how to fix what it lacks')
    .option('--json', 'print JSON')
    .addOption(outOption())
    .action(async (options: Out & { json?: boolean }) => {
      prepareToRunPrograms();
      const found = await doctor();
      await terminal.print(options.json ? indentedJson(found) : formatExamination(found), options.out);
      if (found.defaultRunner === null) process.exitCode = 1;
    });
}
