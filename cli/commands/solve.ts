import type { Command } from 'commander';
import { accept, printProblems, readBoardFile, readDictionaryFile } from '../../client/disk/read-file.ts';
import { bareQ } from '../../engine/check/case-warnings.ts';
import { type Solution, solve } from '../../engine/index.ts';
import { bestFirst } from '../../engine/solve/solver.ts';
import { plural } from '../../engine/wording.ts';
import { formatTable } from '../../views/table.ts';
import { outOption } from '../options.ts';
import { print } from '../print.ts';

interface Options {
  dictionary?: string | true;
  qIsQu?: boolean;
  json?: boolean;
  out?: string;
}

function asTable({ words, totals }: Solution): string {
  const rows = words.map(({ word, score, cells }) => [word, score, cells.join(' ')]);
  const table = rows.length === 0 ? '' : `${formatTable(['word', 'score', 'trace (row,column from 0)'], rows)}\n`;
  return `${table}${plural(totals.valid, 'word')}. Total score: ${totals.score}.\n`;
}

export function register(program: Command): void {
  program
    .command('solve')
    .description('list every word on a board, with its score and trace')
    .argument('<board>', 'a board file')
    .option('--dictionary [file]', 'the words to look for (default: the built-in English words)')
    .option('--q-is-qu', 'read a Q on the board as the Qu tile')
    .option('--json', 'print JSON instead of a table')
    .addOption(outOption())
    .action(async (file: string, { dictionary, qIsQu, json, out }: Options) => {
      const boardRead = readBoardFile(file, { qIsQu });
      const board = accept(boardRead);
      printProblems('warning', bareQ(board, file));
      const dictionaryRead = readDictionaryFile(dictionary);
      const solution = accept(solve(board, accept(dictionaryRead), { file }));
      solution.words.sort(bestFirst);
      const warnings = [...boardRead.warnings, ...bareQ(board, file), ...dictionaryRead.warnings];
      await print(
        json ? `${JSON.stringify({ formatVersion: 1, board, ...solution, warnings })}\n` : asTable(solution),
        out,
      );
    });
}
