import type { Command } from 'commander';
import { runnerAssets } from '../../client/assets.ts';
import { examineMachine } from '../../runners/examine-machine.ts';
import { formatExamination } from '../../views/examination-text.ts';
import { outOption } from '../options.ts';
import { print } from '../print.ts';

export function register(program: Command): void {
  program
    .command('doctor')
    .description("say how this machine can run students' programs, and how to fix what it lacks")
    .option('--json', 'print JSON')
    .addOption(outOption())
    .action(async (options: { json?: boolean; out?: string }) => {
      const found = await examineMachine(runnerAssets());
      await print(options.json ? `${JSON.stringify(found, null, 2)}\n` : formatExamination(found), options.out);
      if (found.defaultRunner === null) process.exitCode = 1;
    });
}
