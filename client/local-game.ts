// The course and the dictionary that `check`, `solve` and `play` go by.
import { join } from 'node:path';
import { type Course, examCourse } from '../assignment/course.ts';
import { info } from '../views/notice.ts';
import { type ChosenCourse, type CourseOptions, courseFor } from './course-options.ts';
import { fileBeside } from './disk/file-beside.ts';
import type { Reporter } from './reporter.ts';

/** The two flags win over the course's own settings. */
export interface GameOptions extends CourseOptions {
  /** A file, or `true` for the built-in words. */
  readonly dictionary?: string | true;
  readonly qIsQu?: boolean;
}

export interface LocalGame {
  readonly course: Course;
  /** Whether a Q on the board is read as the Qu tile. */
  readonly qIsQu: boolean;
  /** A file, or `true` for the built-in words. */
  readonly dictionary?: string | true;
}

export async function localGame(options: GameOptions, folder: string, reporter: Reporter): Promise<LocalGame> {
  const chosen = await courseFor(options, folder, reporter);
  const { course } = chosen;
  return {
    course,
    qIsQu: options.qIsQu || course.game.qIsQu,
    dictionary: options.dictionary ?? dictionaryOf(chosen, reporter),
  };
}

function dictionaryOf({ course, folder, namesDictionary }: ChosenCourse, reporter: Reporter): LocalGame['dictionary'] {
  const name = course.game.dictionary;
  if (name === undefined) return undefined;
  const found = fileBeside(folder, name, reporter);
  if (found !== undefined || namesDictionary) return found ?? join(folder, name);
  reporter.tell(info(`There is no ${join(folder, name)}, so the built-in English words are used.`));
  return true;
}

/** The same game, with a verdict on each listed word and nothing else. A driver's report is of no use to a person. */
export function forJudgingAList(game: LocalGame): LocalGame {
  const { course } = game;
  const report = course.preset === 'exam' ? course.report : examCourse.report;
  return { ...game, course: { ...course, preset: 'exam', task: 'check', report } };
}
