import { join } from 'node:path';
import { hasWordList } from '../../../assignment/course.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import {
  byteLimits,
  cleanBoardText,
  cleanWordsText,
  type FileKind,
  formatProblem,
  readBoard,
  readWords,
  tooLarge,
} from '../../../engine/index.ts';
import { type Case, type Exercise, theExam } from '../../../marking/cases/case.ts';
import { gradePair } from '../../../marking/tasks/grade-pair.ts';
import type { Entry } from '../../upload/archive/entry.ts';
import type { Folder } from '../files/folder.ts';
import { accept, type Listener, tellProblems } from '../files/listener.ts';
import { type CaseFolder, caseFolders } from './case-folders.ts';
import { checkExpected } from './check-expected.ts';

const ERRORS_LISTED = 10;

/** The cases in a folder, in the order of their names. Every faulty case is reported at once. */
export async function readCases(source: Folder, listener: Listener, exercise: Exercise = theExam): Promise<Case[]> {
  const root = source.path;
  const cases: Case[] = [];
  const errors: string[] = [];
  for (const folder of caseFolders(source, exercise.course, listener)) {
    try {
      cases.push(await readCase(root, folder, exercise, listener));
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

export async function readCase(
  root: string,
  folder: CaseFolder,
  { course, dictionary }: Exercise,
  listener: Listener,
): Promise<Case> {
  const pathOf = (entry: Entry | undefined): string => join(root, entry?.path ?? '');
  async function bytesOf(entry: Entry, kind: FileKind): Promise<Uint8Array> {
    return entry.size > byteLimits[kind] ? accept(tooLarge(kind, pathOf(entry)), listener) : entry.read();
  }

  if (!folder.words && hasWordList(course)) {
    throw new GraderError('bad-input', `${pathOf(folder.expected ?? folder.board)} has no words.txt beside it.`);
  }
  if (!folder.board)
    throw new GraderError(
      'bad-input',
      `${pathOf(folder.words ?? folder.expected)} has no board.txt beside it or above it.`,
    );
  const board = await bytesOf(folder.board, 'board');
  const words = folder.words && hasWordList(course) ? await bytesOf(folder.words, 'words') : undefined;
  const { checked, toCase } = gradePair(course, {
    board: readBoard(board, { file: pathOf(folder.board), qIsQu: course.game.qIsQu }),
    words: words && readWords(words, { file: pathOf(folder.words) }),
    dictionary: dictionary && { ok: true, value: dictionary, warnings: [] },
  });
  tellProblems(listener, checked.warnings);
  if (checked.status === 'rejected') throw new GraderError('bad-input', checked.errors.map(formatProblem).join('\n  '));

  const testCase = toCase({
    name: folder.name,
    board: cleanBoardText(board),
    words: words ? cleanWordsText(words) : '',
  });
  if (folder.expected) await checkExpected(pathOf(folder.expected), folder.expected, testCase.report);
  return testCase;
}
