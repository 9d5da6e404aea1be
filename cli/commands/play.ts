import { type Command, Option } from 'commander';
import { readDiceFile, readDictionaryFile } from '../../client/disk/read-file.ts';
import { boardToSolve, type GameOptions } from '../../client/game.ts';
import { accept } from '../../client/reporter.ts';
import { classicDice, rollDice } from '../../engine/dice.ts';
import { seededRandom } from '../../engine/random.ts';
import { wholeNumber } from '../options.ts';
import { playGame } from '../play/game.ts';
import type { Terminal } from '../terminal.ts';

interface Options extends GameOptions {
  readonly dice?: string;
  readonly shuffle?: boolean;
  readonly seed?: number;
  readonly board?: string;
}

export function register(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description('play a game against the computer')
    .option('--dice <file>', '16, 25 or 36 dice, one a line (default: the classic sixteen)')
    .option('--dictionary [file]', 'the words that count (default: the built-in English words)')
    .option('--shuffle', 'rearrange and roll the dice for the first round too')
    .option('--seed <number>', 'shuffle, and the same way every time', wholeNumber(0))
    .addOption(new Option('--board <file>', 'play the first round on this board').conflicts('shuffle'))
    .option('--q-is-qu', 'read a Q in the board file as the Qu tile')
    .action(async (options: Options) => {
      const { reporter } = terminal;
      const { seed, board } = options;
      const dice = options.dice === undefined ? classicDice : accept(readDiceFile(options.dice), reporter);
      const random = seed === undefined ? Math.random : seededRandom(seed);
      const isShuffled = options.shuffle || seed !== undefined;
      const first =
        board === undefined
          ? rollDice(dice, isShuffled ? random : undefined)
          : boardToSolve(board, options, reporter).board;
      const dictionary = accept(readDictionaryFile(options.dictionary), reporter);
      await playGame(first, () => rollDice(dice, random), dictionary);
    });
}
