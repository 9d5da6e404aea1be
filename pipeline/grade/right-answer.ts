// The right answer to a submission's files, under the run's course or, where it has none, under the exam.
import { type Course, hasWordList } from '../../assignment/course.ts';
import { DEFAULT_DICTIONARY_FILE } from '../../assignment/presets.ts';
import {
  type Checked,
  check,
  cleanBoardText,
  cleanWordsText,
  type Dictionary,
  type Read,
  readBoard,
  readWords,
  tooLarge,
} from '../../engine/index.ts';
import { type Comparison, compareOutput, expectedOf } from '../../marking/output/compare-output.ts';
import { areSameBytes } from '../../marking/output/differences/lines.ts';
import { compareAttempt } from '../../marking/tasks/compare-attempt.ts';
import { gradePair } from '../../marking/tasks/grade-pair.ts';
import type { UploadedAttempt } from './read-attempt.ts';

/** A file has no body if it is too large. */
type File = { readonly body?: Uint8Array };

export interface PairFiles {
  readonly board: File;
  /** Needed where the course has a list of words. */
  readonly words?: File;
  /** Needed where the course names one. Any other course then goes by dictionary rules. */
  readonly dictionary?: Read<Dictionary>;
}

export interface RightAnswer {
  readonly checked: Checked;
  /** Only for a pair that was graded. */
  readonly graded?: { readonly report: Uint8Array; compare(attempt: UploadedAttempt): Comparison };
}

export const boardIn = ({ body }: File, course: Course | undefined): ReturnType<typeof readBoard> =>
  body ? readBoard(body, { qIsQu: course?.game.qIsQu }) : tooLarge('board', 'board.txt');

const wordsIn = (file: File | undefined): ReturnType<typeof readWords> =>
  file?.body ? readWords(file.body) : tooLarge('words', 'words.txt');

export const needsWords = (course: Course | undefined): boolean => !course || hasWordList(course);

export function rightAnswer(files: PairFiles, course: Course | undefined): RightAnswer {
  if (course) return underCourse(files, course);
  const checked = check(boardIn(files.board, course), wordsIn(files.words), files.dictionary);
  if (checked.status === 'rejected') return { checked };
  const expected = expectedOf(checked);
  const compare = ({ printed, ending }: UploadedAttempt): Comparison => compareOutput(expected, printed, ending);
  return { checked, graded: { report: expected.report, compare } };
}

function underCourse({ board, words, dictionary }: PairFiles, given: Course): RightAnswer {
  const course = dictionary ? { ...given, game: { dictionary: DEFAULT_DICTIONARY_FILE, ...given.game } } : given;
  const list = hasWordList(course) ? words : undefined;
  const { checked, toCase } = gradePair(course, {
    board: boardIn(board, course),
    words: list && wordsIn(list),
    dictionary,
  });
  if (checked.status === 'rejected') return { checked };
  const report = checked.report();

  function compare({ printed, ending }: UploadedAttempt): Comparison {
    // A case takes an object for each word, and most outputs are right.
    const endedNormally = ending === undefined || ending.kind === 'exited';
    if (endedNormally && areSameBytes(report, printed)) return { outcome: 'match', differences: [] };
    const files = { board: cleanBoardText(board.body ?? ''), words: list?.body ? cleanWordsText(list.body) : '' };
    return compareAttempt(toCase({ name: 'the submission', ...files }), printed, ending);
  }
  return { checked, graded: { report, compare } };
}
