import { posix } from 'node:path';
import type { Course } from '../../assignment/course.ts';
import { readDictionary } from '../../engine/index.ts';
import { plural } from '../../engine/wording.ts';
import { expectedWarnings } from '../../pipeline/exam/cases/check-expected.ts';
import { needsWords, rightAnswer } from '../../pipeline/grade/right-answer.ts';
import { dictionaryKey, inputKey } from '../../pipeline/keys.ts';
import type { Entry } from '../../pipeline/upload/archive/entry.ts';
import { parentOf } from '../../pipeline/upload/folders.ts';
import type { Upload } from '../../pipeline/upload/plan-upload.ts';
import { type Notice, warning } from '../../views/notice.ts';

const MOST_LISTED = 20;

/**
 * A warning for each expected.txt that differs from the report of the pair beside it. The pipeline never sees these
 * files, so their pairs are checked here. `wrapper` is the folder that the keys leave out.
 */
export async function wrongExpected(
  run: string,
  entries: readonly Entry[],
  wrapper: string,
  uploads: readonly Upload[],
  course: Course | undefined,
): Promise<Notice[]> {
  const expectedFiles = entries.filter(({ path }) => posix.basename(path).toLowerCase() === 'expected.txt');
  if (expectedFiles.length === 0) return [];
  const byKey = new Map(uploads.map((upload) => [upload.key, upload]));
  const dictionaryFile = await byKey.get(dictionaryKey(run))?.read();
  const dictionary = dictionaryFile && readDictionary(dictionaryFile);
  if (course?.game.dictionary !== undefined && !dictionary) {
    return [warning(`No expected.txt is read, since this upload lacks the dictionary, ${course.game.dictionary}.`)];
  }

  const warnings: Notice[] = [];
  for (const expected of expectedFiles) {
    const id = { run, path: parentOf(expected.path.slice(wrapper.length)) };
    const board = byKey.get(inputKey(id, 'board.txt'));
    const words = byKey.get(inputKey(id, 'words.txt'));
    if (!board || (!words && needsWords(course))) {
      warnings.push(warning(`${expected.path}: Not read, since there is no pair beside it.`));
      continue;
    }
    // A pair that is rejected gets a row that says why.
    const files = { board: { body: await board.read() }, words: words && { body: await words.read() }, dictionary };
    const { graded } = rightAnswer(files, course);
    if (graded) warnings.push(...(await expectedWarnings(expected.path, expected, graded.report)));
  }
  if (warnings.length <= MOST_LISTED) return warnings;
  const rest = `${plural(warnings.length - MOST_LISTED, 'more file')} called expected.txt cannot be confirmed.`;
  return [...warnings.slice(0, MOST_LISTED), warning(rest)];
}
