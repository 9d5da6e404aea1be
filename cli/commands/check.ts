import type { Command } from 'commander';
import { checkPair, type GameOptions, pairIn, warnOfOtherFiles } from '../../client/game.ts';
import { type Out, outOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';

type Options = GameOptions & Out & { readonly json?: boolean };

export function register(program: Command, terminal: Terminal): void {
  program
    .command('check')
    .description('grade one board and its words, and print the report')
    .argument('<folder-or-board>', 'a folder with board.txt and words.txt, or a board file')
    .argument('[words]', 'a words file, after a board file')
    .option('--dictionary [file]', 'use dictionary rules; with no file, the built-in English words')
    .option('--q-is-qu', 'read a Q on the board as the Qu tile')
    .option('--json', 'print result.json instead of the report')
    .addOption(outOption())
    .action(async (first: string, second: string | undefined, options: Options) => {
      const files = second === undefined ? pairIn(first) : { board: first, words: second };
      const checked = checkPair(files, options, terminal.reporter);
      if (second === undefined) await warnOfOtherFiles(first, checked, options, terminal.reporter);
      if (options.json) await terminal.print(checked.json(), options.out);
      else if (checked.status === 'graded') await terminal.print(checked.report(), options.out);
    });
}
