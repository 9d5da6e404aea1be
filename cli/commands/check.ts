import { dirname } from 'node:path';
import type { Command } from 'commander';
import { checkPair, pairIn, warnOfOtherFiles } from '../../client/game.ts';
import { forJudgingAList, type GameOptions, localGame } from '../../client/local-game.ts';
import { addCourseOptions, type Out, outOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';

type Options = GameOptions & Out & { readonly json?: boolean };

export function register(program: Command, terminal: Terminal): void {
  addCourseOptions(program.command('check'))
    .description('grade one board and its words, and print the report')
    .argument('<folder-or-board>', 'a folder with board.txt and words.txt, or a board file')
    .argument('[words]', 'a words file, after a board file')
    .option('--dictionary [file]', 'use dictionary rules; with no file, the built-in English words')
    .option('--q-is-qu', 'read a Q on the board as the Qu tile')
    .option('--json', 'print result.json instead of the report')
    .addOption(outOption())
    .action(async (first: string, second: string | undefined, options: Options) => {
      const files = second === undefined ? pairIn(first) : { board: first, words: second };
      const ofCourse = await localGame(options, dirname(files.board), terminal.reporter);
      const isAboutTheList = second !== undefined || options.preset !== undefined;
      const game = isAboutTheList ? forJudgingAList(ofCourse) : ofCourse;
      const checked = checkPair(files, game, terminal.reporter);
      if (second === undefined) await warnOfOtherFiles(first, checked, game, terminal.reporter);
      if (options.json) await terminal.print(checked.json(), options.out);
      else if (checked.status === 'graded') await terminal.print(checked.report(), options.out);
    });
}
