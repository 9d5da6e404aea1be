import { type Command, Option } from 'commander';
import { accept, printProblems, readBoardFile, readDiceFile, readDictionaryFile } from '../../client/disk/read-file.ts';
import { bareQ } from '../../engine/check/case-warnings.ts';
import { type Board, classicDice, rollDice, seededRandom } from '../../engine/index.ts';
import { wholeNumber } from '../options.ts';
import { playGame } from '../play/game.ts';

interface Options {
  dice?: string;
  dictionary?: string | true;
  shuffle?: boolean;
  seed?: number;
  board?: string;
  qIsQu?: boolean;
}

function boardIn(file: string, qIsQu: boolean | undefined): Board {
  const board = accept(readBoardFile(file, { qIsQu }));
  printProblems('warning', bareQ(board, file));
  return board;
}

export function register(program: Command): void {
  program
    .command('play')
    .description('play a game against the computer')
    .option('--dice <file>', '16, 25 or 36 dice, one a line (default: the classic sixteen)')
    .option('--dictionary [file]', 'the words that count (default: the built-in English words)')
    .option('--shuffle', 'rearrange and roll the dice for the first round too')
    .option('--seed <number>', 'shuffle, and the same way every time', wholeNumber(0))
    .addOption(new Option('--board <file>', 'play the first round on this board').conflicts('shuffle'))
    .option('--q-is-qu', 'read a Q in the board file as the Qu tile')
    .action(async ({ dice: diceFile, dictionary, shuffle, seed, board, qIsQu }: Options) => {
      const dice = diceFile === undefined ? classicDice : accept(readDiceFile(diceFile));
      const random = seed === undefined ? Math.random : seededRandom(seed);
      const shuffled = shuffle || seed !== undefined;
      const first = board === undefined ? rollDice(dice, shuffled ? random : undefined) : boardIn(board, qIsQu);
      const words = accept(readDictionaryFile(dictionary));
      await playGame(first, () => rollDice(dice, random), words);
    });
}
