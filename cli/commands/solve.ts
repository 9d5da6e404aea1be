import { dirname } from 'node:path';
import type { Command } from 'commander';
import { boardIn, solveBoard } from '../../client/game.ts';
import { type GameOptions, localGame } from '../../client/local-game.ts';
import { solutionTable } from '../../views/solution-table.ts';
import { addCourseOptions, type Out, outOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';

type Options = GameOptions & Out & { readonly json?: boolean };

export function register(program: Command, terminal: Terminal): void {
  addCourseOptions(program.command('solve'))
    .description('list every word on a board, with its score and trace')
    .argument('<board>', 'a board file, or a folder with board.txt')
    .option('--dictionary [file]', 'the words to look for (default: the built-in English words)')
    .option('--q-is-qu', 'read a Q on the board as the Qu tile')
    .option('--json', 'print JSON instead of a table')
    .addOption(outOption())
    .action(async (path: string, options: Options) => {
      const file = boardIn(path);
      const game = await localGame(options, dirname(file), terminal.reporter);
      const solved = solveBoard(file, game, terminal.reporter);
      await terminal.print(options.json ? `${JSON.stringify(solved)}\n` : solutionTable(solved), options.out);
    });
}
