import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import {
  findFile,
  printProblems,
  readBoardFile,
  readDictionaryFile,
  readWordsFile,
} from '../../client/disk/read-file.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { check } from '../../engine/index.ts';
import { outOption } from '../options.ts';
import { print } from '../print.ts';

interface Options {
  dictionary?: string | true;
  qIsQu?: boolean;
  json?: boolean;
  out?: string;
}

function pairIn(folder: string): [board: string, words: string] {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) throw new GraderError('bad-input', `${folder}: There is no such folder.`);
  if (!stats.isDirectory())
    throw new GraderError('usage', `${folder} is a file. Give a folder, or a board file and a words file.`);
  const find = (name: string): string => findFile(folder, name) ?? join(folder, name);
  return [find('board.txt'), find('words.txt')];
}

export function register(program: Command): void {
  program
    .command('check')
    .description('grade one board and its words, and print the report')
    .argument('<folder-or-board>', 'a folder with board.txt and words.txt, or a board file')
    .argument('[words]', 'a words file, after a board file')
    .option('--dictionary [file]', 'use dictionary rules; with no file, the built-in English words')
    .option('--q-is-qu', 'read a Q on the board as the Qu tile')
    .option('--json', 'print result.json instead of the report')
    .addOption(outOption())
    .action(async (first: string, second: string | undefined, { dictionary, qIsQu, json, out }: Options) => {
      const [board, words] = second === undefined ? pairIn(first) : [first, second];
      const checked = check(
        readBoardFile(board, { qIsQu }),
        readWordsFile(words),
        dictionary === undefined ? undefined : readDictionaryFile(dictionary),
      );
      printProblems('warning', checked.warnings);
      printProblems('error', checked.errors);
      if (checked.status === 'rejected') process.exitCode = 1;
      if (json) await print(checked.json(), out);
      else if (checked.status === 'graded') await print(checked.report(), out);
    });
}
