import { stringify } from 'yaml';
import { courseOf, hasWordList } from '../../assignment/course.ts';
import { ASSIGNMENT_FILE } from '../../assignment/read-settings.ts';
import type { Exam } from '../../marking/exam.ts';

/** A folder of cases that `readExam` reads as this very exam, by path. It holds no expected report. */
export function examFiles({ cases, settings, dictionary, provided = [] }: Exam): Map<string, string | Uint8Array> {
  const { course: changedCourse, ...marking } = settings;
  const course = courseOf(settings);
  const files = new Map<string, string | Uint8Array>();
  files.set(
    ASSIGNMENT_FILE,
    stringify({ ...changedCourse, ...marking }, { aliasDuplicateObjects: false, blockQuote: false }),
  );
  if (course.game.dictionary !== undefined) files.set(course.game.dictionary, dictionary ?? '');
  for (const { file, source, base64 } of provided) {
    files.set(`provided/${file}`, base64 === undefined ? source : Buffer.from(base64, 'base64'));
  }
  for (const { name, board, words } of cases) {
    files.set(`${name}/board.txt`, board);
    if (hasWordList(course)) files.set(`${name}/words.txt`, words);
  }
  return files;
}
