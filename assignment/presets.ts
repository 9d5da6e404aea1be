// The courses that are built in. Each gives the defaults of everything that assignment.yaml can say of a course.
import { type Course, examCourse, type PresetName } from './course.ts';

export const DEFAULT_DICTIONARY_FILE = 'dictionary.txt';

/** The file, among those that a preset provides, that calls the student's class and prints the report. */
const DRIVER = 'BoggleDriver.java';

const computerBoggle: Course = {
  preset: 'computer-boggle',
  task: 'both',
  game: {
    ...examCourse.game,
    board: { rows: [4], columns: [4], square: false, repeatedLetters: true },
    lowerCase: false,
    dictionary: DEFAULT_DICTIONARY_FILE,
  },
  report: examCourse.report,
  program: { ...examCourse.program, language: 'java', file: 'Board.java', main: DRIVER },
};

const princeton: Course = {
  preset: 'princeton',
  task: 'solve',
  game: {
    ...examCourse.game,
    board: { rows: 'any', columns: 'any', square: false, repeatedLetters: true },
    qIsQu: true,
    lowerCase: false,
    dictionary: DEFAULT_DICTIONARY_FILE,
  },
  report: { ...examCourse.report, board: '', valid: '{word}\n', total: '' },
  program: { ...examCourse.program, language: 'java', file: 'BoggleSolver.java', main: DRIVER },
};

export const presets: Readonly<Record<PresetName, Course>> = {
  exam: examCourse,
  'computer-boggle': computerBoggle,
  princeton,
};
