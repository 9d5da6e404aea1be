import type { Command } from 'commander';
import { type GenerateOptions, generate } from '../../client/cases/generate.ts';
import { plural, visible } from '../../engine/wording.ts';
import { type Out, outOption, presetOption, seedOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  program
    .command('generate')
    .description("write cases that expose every known mistake, for the exam or for the folder's assignment.yaml")
    .argument('<dir>', 'the folder for the cases')
    .addOption(presetOption())
    .addOption(seedOption())
    .option('--repeats', 'add boards with repeated letters')
    .addOption(outOption())
    .action(async (folder: string, options: GenerateOptions & Out) => {
      const { seed, cases, written } = await generate(folder, options, terminal.reporter);
      const what = `${plural(cases, 'case')} from the seed ${seed}`;
      const text = written
        ? `Wrote ${what} to ${visible(folder)}.\n`
        : `${visible(folder)} already holds the ${what}.\n`;
      await terminal.print(text, options.out);
    });
}
