import type { Command } from 'commander';
import { type GameOptions, solveBoard } from '../../client/game.ts';
import { solutionTable } from '../../views/solution-table.ts';
import { type Out, outOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';

type Options = GameOptions & Out & { readonly json?: boolean };

export function register(program: Command, terminal: Terminal): void {
  program
    .command('solve')
    .description('list every word on a board, with its score and trace')
    .argument('<board>', 'a board file')
    .option('--dictionary [file]', 'the words to look for (default: the built-in English words)')
    .option('--q-is-qu', 'read a Q on the board as the Qu tile')
    .option('--json', 'print JSON instead of a table')
    .addOption(outOption())
    .action(async (file: string, options: Options) => {
      const solved = solveBoard(file, options, terminal.reporter);
      await terminal.print(options.json ? `${JSON.stringify(solved)}\n` : solutionTable(solved), options.out);
    });
}
