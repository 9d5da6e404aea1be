// A course's version of the exercise, with every default filled in: the task, the game, the report and the program.
import { allowsSize, type BoardShape, examBoardShape } from '../engine/board-shape.ts';
import { MAX_SIDE } from '../engine/limits.ts';
import { examWording, type Wording } from '../engine/report-wording.ts';
import { examRules, type Rules } from '../engine/rules.ts';

export const presetNames = ['exam', 'computer-boggle', 'princeton'] as const;
export type PresetName = (typeof presetNames)[number];

/** `check` judges a list of words. `solve` finds every word. `both` judges the list, then finds what it missed. */
export const taskNames = ['check', 'solve', 'both'] as const;
export type TaskName = (typeof taskNames)[number];

export const languageIds = ['c', 'cpp', 'java', 'python'] as const;
export type LanguageId = (typeof languageIds)[number];

export const inputKinds = ['files', 'arguments', 'stdin'] as const;
export type InputKind = (typeof inputKinds)[number];

export interface Game extends Rules {
  readonly board: BoardShape;
  /** A Q in a board file is the Qu tile. */
  readonly qIsQu: boolean;
  /** The board and the list may have lower-case letters. */
  readonly lowerCase: boolean;
  /** The name of a file beside assignment.yaml. Programs find it under that name. */
  readonly dictionary?: string;
}

/** Under `solve`, `valid` is the line for each word that is found, and `invalid` has no use. */
export interface Report extends Wording {
  /** Under `both`, after the total: the line for each word that the list missed, and the total of those. */
  readonly missed: string;
  readonly missedTotal: string;
}

export interface ProgramSetup {
  readonly language: LanguageId;
  /** What the student's program must be called. */
  readonly file: string;
  /** The provided file that starts the program, where the student's own does not. */
  readonly main?: string;
  readonly input: InputKind;
  readonly boardFile: string;
  readonly wordsFile: string;
  /** The board comes after a line with its numbers of rows and columns, such as `4 5`. */
  readonly sizeLine: boolean;
}

export interface Course {
  readonly preset: PresetName;
  readonly task: TaskName;
  readonly game: Game;
  readonly report: Report;
  readonly program: ProgramSetup;
}

export const examCourse: Course = {
  preset: 'exam',
  task: 'check',
  game: { ...examRules, board: examBoardShape, qIsQu: false, lowerCase: true },
  report: {
    ...examWording,
    missed: 'Missed word: {word}, score: {score}.\n',
    missedTotal: '\nMissed score: {total}.\n',
  },
  program: {
    language: 'c',
    file: 'boggle.c',
    input: 'files',
    boardFile: 'board.txt',
    wordsFile: 'words.txt',
    sizeLine: false,
  },
};

/** Settings name no course where it is the exam, as in every run from before there were others. */
export const courseOf = ({ course }: { readonly course?: Course }): Course => course ?? examCourse;

export interface BoardSize {
  readonly rows: number;
  readonly columns: number;
}

/** Every size of board that the game allows, the fewest cells first. */
export function boardSizesOf({ board }: Game): BoardSize[] {
  const sizes: BoardSize[] = [];
  for (let rows = 1; rows <= MAX_SIDE; rows++) {
    for (let columns = 1; columns <= MAX_SIDE; columns++) {
      if (allowsSize(board, rows, columns)) sizes.push({ rows, columns });
    }
  }
  return sizes.sort((a, b) => a.rows * a.columns - b.rows * b.columns);
}

/** Whether a case has a words.txt. Princeton's lists the words whose scores are asked for. */
export const hasWordList = ({ task, preset }: Course): boolean => task !== 'solve' || preset === 'princeton';
