// Settings that are each well formed, and that cannot be used as they stand.
import { boardSizesOf, type Course, hasWordList, type Report } from './course.ts';
import { presets } from './presets.ts';
import { programFiles } from './resolve-course.ts';

/** A setting that is well formed, and cannot be used. */
export interface SettingFault {
  readonly path: readonly string[];
  readonly cause: string;
}

const LETTERS = 26;

/** The files of a case and of a folder of cases, as they are named on the disk and in the bucket. */
const TAKEN_NAMES = ['board.txt', 'words.txt', 'expected.txt', 'output.txt', 'assignment.yaml', 'marking.json'];

/** Faults that no command could work with. */
export function contradictionsIn(course: Course): SettingFault[] {
  const { game, program } = course;
  const faults = changesToADriver(course);
  if (boardSizesOf(game).length === 0) {
    const cause = 'no board can be square with these rows and columns.';
    faults.push({ path: ['game', 'board', 'square'], cause });
  }
  for (const key of ['file', 'main'] as const) {
    const name = program[key];
    if (name === undefined || programFiles[program.language].ending.test(name)) continue;
    const cause = `program.${key} is "${name}", which is not a file of the language ${program.language}.`;
    faults.push({ path: ['program', key], cause });
  }
  if (program.boardFile === program.wordsFile) {
    faults.push({ path: ['program', 'wordsFile'], cause: 'the board and the words cannot be in one file.' });
  }
  const taken = [...TAKEN_NAMES, program.boardFile, program.wordsFile].map((name) => name.toLowerCase());
  if (game.dictionary !== undefined && taken.includes(game.dictionary.toLowerCase())) {
    const cause = `game.dictionary cannot be "${game.dictionary}", which is the name of another file.`;
    faults.push({ path: ['game', 'dictionary'], cause });
  }
  return faults;
}

/** A preset's driver reads the case and prints the report, so those settings are not the instructor's to change. */
function changesToADriver(course: Course): SettingFault[] {
  if (course.preset === 'exam') return [];
  const preset = presets[course.preset];
  const fixed: [path: string[], valueIn: (each: Course) => unknown][] = [
    [['task'], ({ task }) => task],
    [['report'], ({ report }) => report],
    [['program'], ({ program }) => program],
    [['game', 'dictionary'], ({ game }) => game.dictionary],
  ];
  if (course.preset === 'computer-boggle') fixed.push([['game', 'board'], ({ game }) => game.board]);
  return fixed
    .filter(([, valueIn]) => JSON.stringify(valueIn(course)) !== JSON.stringify(valueIn(preset)))
    .map(([path]) => ({
      path,
      cause: `the driver of the preset ${course.preset} fixes ${path.join('.')}. Remove it.`,
    }));
}

/** Faults that leave no fair way to write cases or to read a program's output. Grading a pair needs neither. */
export function whyNoMarking(course: Course): SettingFault[] {
  return [...faultsInBoards(course), ...faultsInWordLines(course)];
}

function faultsInBoards(course: Course): SettingFault[] {
  const { game, program } = course;
  const faults: SettingFault[] = [];
  const allowed = boardSizesOf(game);
  const possible = allowed.filter(({ rows, columns }) => game.board.repeatedLetters || rows * columns <= LETTERS);
  const mostCells = Math.max(...possible.map(({ rows, columns }) => rows * columns));
  if (possible.length === 0) {
    const cause = `a board of more than ${LETTERS} cells must repeat a letter. Set game.board.repeatedLetters to true.`;
    faults.push({ path: ['game', 'board'], cause });
  } else if (game.minLength > mostCells && !(game.reuseCells && mostCells > 1)) {
    const cause = `no word of ${game.minLength} letters fits on a board of ${mostCells} cells.`;
    faults.push({ path: ['game', 'minLength'], cause });
  }

  const rowsCanBeTold = program.sizeLine || game.board.square || new Set(allowed.map(({ rows }) => rows)).size === 1;
  if (program.input === 'stdin' && hasWordList(course) && !rowsCanBeTold) {
    const cause = 'on standard input, a program could not tell where the board ends. Set program.sizeLine to true.';
    faults.push({ path: ['program', 'input'], cause });
  }
  return faults;
}

const WORD_LINES: Readonly<Record<Course['task'], readonly (keyof Report)[]>> = {
  check: ['valid', 'invalid'],
  solve: ['valid'],
  both: ['valid', 'invalid', 'missed'],
};

function faultsInWordLines({ task, report }: Course): SettingFault[] {
  const faults: SettingFault[] = [];
  for (const key of WORD_LINES[task]) {
    const line = report[key];
    const add = (cause: string): number => faults.push({ path: ['report', key], cause: `report.${key} ${cause}` });
    const twin = WORD_LINES[task].find((other) => report[other] === line);
    // A report may pass over invalid words in silence.
    if (key === 'invalid' && line === '') continue;
    if (!line.includes('{word}')) add('must have {word}, so that each line can be matched with its word.');
    else if (!/^[^\r\n]*\n$/.test(line)) add('must be one line that ends with \\n, in double quotes.');
    else if (twin !== key) add(`is the same as report.${twin}, so the two could not be told apart.`);
  }
  return faults;
}
