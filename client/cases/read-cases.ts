import { join } from 'node:path';
import { GraderError, inputError } from '../../engine/grader-error.ts';
import {
  byteLimits,
  check,
  cleanBoardText,
  cleanWordsText,
  type FileKind,
  formatProblem,
  readBoard,
  readWords,
  tooLarge,
} from '../../engine/index.ts';
import { decodeFile } from '../../engine/read/plain-text.ts';
import { type Case, gradedCase } from '../../marking/cases/case.ts';
import { firstDifferences } from '../../marking/output/compare-output.ts';
import type { Entry } from '../../pipeline/upload/archive/entry.ts';
import { accept, type Reporter, tellProblems } from '../reporter.ts';
import { type CaseFolder, caseFolders } from './case-folders.ts';

const ERRORS_LISTED = 10;

/** The cases in a folder, in the order of their names. Every faulty case is reported at once. */
export async function readCases(root: string, reporter: Reporter): Promise<Case[]> {
  const cases: Case[] = [];
  const errors: string[] = [];
  for (const folder of caseFolders(root, reporter)) {
    try {
      cases.push(await readCase(root, folder, reporter));
    } catch (error) {
      if (!(error instanceof GraderError)) throw error;
      errors.push(`The case ${folder.name} cannot be used.\n  ${error.message}`);
    }
  }
  if (errors.length > 0) {
    const listed = errors.slice(0, ERRORS_LISTED);
    if (errors.length > listed.length) listed.push(`The same goes for ${errors.length - listed.length} more.`);
    throw new GraderError('bad-input', listed.join('\nerror: '));
  }
  if (cases.length > 0) return cases;
  const advice = 'A case is a folder with board.txt and words.txt; `generate` writes a set.';
  throw new GraderError('bad-input', `${root} holds no cases. ${advice}`);
}

async function readCase(root: string, folder: CaseFolder, reporter: Reporter): Promise<Case> {
  const pathOf = (entry: Entry | undefined): string => join(root, entry?.path ?? '');
  async function bytesOf(entry: Entry, kind: FileKind): Promise<Uint8Array> {
    return entry.size > byteLimits[kind] ? accept(tooLarge(kind, pathOf(entry)), reporter) : entry.read();
  }

  if (!folder.words) {
    throw new GraderError('bad-input', `${pathOf(folder.expected ?? folder.board)} has no words.txt beside it.`);
  }
  if (!folder.board)
    throw new GraderError('bad-input', `${pathOf(folder.words)} has no board.txt beside it or above it.`);
  const board = await bytesOf(folder.board, 'board');
  const words = await bytesOf(folder.words, 'words');
  const checked = check(
    readBoard(board, { file: pathOf(folder.board) }),
    readWords(words, { file: pathOf(folder.words) }),
  );
  tellProblems(reporter, checked.warnings);
  if (checked.status === 'rejected') throw new GraderError('bad-input', checked.errors.map(formatProblem).join('\n  '));

  const testCase = gradedCase(
    { name: folder.name, board: cleanBoardText(board), words: cleanWordsText(words) },
    checked,
  );
  if (folder.expected)
    checkExpected(pathOf(folder.expected), await bytesOf(folder.expected, 'output'), testCase.report);
  return testCase;
}

/** Programs are compared with the engine's report, so what an editor does to line ends does not matter here. */
function checkExpected(file: string, expected: Uint8Array, report: Uint8Array): void {
  const lines = decodeFile(expected, file)
    .trim()
    .split(/\r\n?|\n/);
  const tidied = lines.map((line) => `${line.trimEnd()}\n`).join('');
  const [difference] = firstDifferences(report, new TextEncoder().encode(tidied));
  if (!difference) return;
  const shown = (line: string | null): string => (line === null ? 'nothing' : `"${line}"`);
  const cause = `By the rules this line is ${shown(difference.expected)}, but the file has ${shown(difference.printed)}.`;
  throw inputError(file, difference.line, `${cause} Correct or delete the file.`);
}
