import { dirname } from 'node:path';
import { type Command, Option } from 'commander';
import { isFolder } from '../../client/disk/file-beside.ts';
import { readDiceFile, readDictionaryFile } from '../../client/disk/read-file.ts';
import { boardToSolve } from '../../client/game.ts';
import { type GameOptions, localGame } from '../../client/local-game.ts';
import { accept } from '../../client/reporter.ts';
import { classicDice, rollDice } from '../../engine/dice.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { seededRandom } from '../../engine/random.ts';
import { addCourseOptions, wholeNumber } from '../options.ts';
import { playGame } from '../play/game.ts';
import type { Terminal } from '../terminal.ts';

interface Options extends GameOptions {
  readonly dice?: string;
  readonly shuffle?: boolean;
  readonly seed?: number;
  readonly board?: string;
}

export function register(program: Command, terminal: Terminal): void {
  addCourseOptions(program.command('play'))
    .description('play a game against the computer')
    .argument('[folder]', 'a folder with assignment.yaml, to play by its rules')
    .option('--dice <file>', '16, 25 or 36 dice, one a line (default: the classic sixteen)')
    .option('--dictionary [file]', 'the words that count (default: the built-in English words)')
    .option('--shuffle', 'rearrange and roll the dice for the first round too')
    .option('--seed <number>', 'shuffle, and the same way every time', wholeNumber(0))
    .addOption(new Option('--board <file>', 'play the first round on this board').conflicts('shuffle'))
    .option('--q-is-qu', 'read a Q in the board file as the Qu tile')
    .action(async (folder: string | undefined, options: Options) => {
      const { reporter } = terminal;
      const { seed, board } = options;
      if (folder !== undefined && !isFolder(folder))
        throw new GraderError('bad-input', `${folder}: There is no such folder.`);
      const game = await localGame(options, folder ?? dirname(board ?? '.'), reporter);
      const dice = options.dice === undefined ? classicDice : accept(readDiceFile(options.dice), reporter);
      const random = seed === undefined ? Math.random : seededRandom(seed);
      const isShuffled = options.shuffle || seed !== undefined;
      const first =
        board === undefined
          ? rollDice(dice, isShuffled ? random : undefined)
          : boardToSolve(board, game, reporter).board;
      const dictionary = accept(readDictionaryFile(game.dictionary), reporter);
      await playGame(first, () => rollDice(dice, random), { dictionary, rules: game.course.game });
    });
}
