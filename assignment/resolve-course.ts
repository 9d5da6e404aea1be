// From what a file says of its course to the whole course. Some defaults follow from other settings.
import type { BoardShape, Sizes } from '../engine/board-shape.ts';
import { type Course, examCourse, type Game, type LanguageId, languageIds, type ProgramSetup } from './course.ts';
import type { CourseSettings } from './course-schema.ts';
import { DEFAULT_DICTIONARY_FILE, presets } from './presets.ts';

type GivenGame = NonNullable<CourseSettings['game']>;
type GivenBoard = NonNullable<GivenGame['board']>;

export const programFiles: Readonly<Record<LanguageId, { readonly usual: string; readonly ending: RegExp }>> = {
  c: { usual: 'boggle.c', ending: /\.c$/ },
  cpp: { usual: 'boggle.cpp', ending: /\.(cpp|cc|cxx)$/ },
  java: { usual: 'Boggle.java', ending: /\.java$/ },
  python: { usual: 'boggle.py', ending: /\.py$/ },
};

export function resolveCourse(given: CourseSettings): Course {
  const preset = presets[given.preset ?? 'exam'];
  const task = given.task ?? preset.task;
  return {
    preset: preset.preset,
    task,
    game: resolveGame(given.game ?? {}, task === 'check' ? preset.game : forFindingWords(preset.game)),
    report: { ...preset.report, ...given.report },
    program: resolveProgram(given.program ?? {}, preset.program),
  };
}

/** A program that finds words needs a dictionary, and its boards come from dice. */
function forFindingWords(game: Game): Game {
  const board = { ...game.board, repeatedLetters: true };
  return { ...game, board, lowerCase: false, dictionary: DEFAULT_DICTIONARY_FILE };
}

function resolveGame({ board = {}, ...given }: GivenGame, defaults: Game): Game {
  return { ...defaults, ...given, board: resolveBoard(board, defaults.board) };
}

function resolveBoard(given: GivenBoard, defaults: BoardShape): BoardShape {
  const { square = defaults.square, repeatedLetters = defaults.repeatedLetters } = given;
  const rows = sizesOf(given.rows);
  const columns = sizesOf(given.columns);
  if (square) return { rows: rows ?? columns ?? 'any', columns: columns ?? rows ?? 'any', square, repeatedLetters };
  return { rows: rows ?? defaults.rows, columns: columns ?? defaults.columns, square, repeatedLetters };
}

function sizesOf(given: GivenBoard['rows']): Sizes | undefined {
  if (typeof given === 'number') return [given];
  return Array.isArray(given) ? [...new Set(given)].sort((a, b) => a - b) : given;
}

/** Where paths are arguments, a program that opens board.txt has not done as it was asked, and must not find it. */
const NAMES_AS_ARGUMENTS = { boardFile: 'the-board.txt', wordsFile: 'the-words.txt' };

function resolveProgram(given: Partial<ProgramSetup>, defaults: ProgramSetup): ProgramSetup {
  const ofItsFile = languageIds.find((id) => programFiles[id].ending.test(given.file ?? ''));
  const language = given.language ?? ofItsFile ?? defaults.language;
  const file = language === defaults.language ? defaults.file : programFiles[language].usual;
  const names = given.input === 'arguments' ? NAMES_AS_ARGUMENTS : {};
  return { ...defaults, ...names, language, file, ...given };
}

/** Defaults are filled in in one order, so equal courses have the same JSON. */
export const isTheExam = (course: Course): boolean => JSON.stringify(course) === JSON.stringify(examCourse);
