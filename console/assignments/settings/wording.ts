// Each setting in the instructor's words.

import { languageIds } from '../../../assignment/course.ts';
import type { SettingFault } from '../../../assignment/course-faults.ts';
import { languages } from '../../../assignment/languages.ts';

export interface FieldWording {
  readonly label: string;
  readonly help?: string;
  /** What a blank field means. */
  readonly blank?: string;
  /** By the value in the file. */
  readonly choices?: Readonly<Record<string, string>>;
}

export const fieldWording: Readonly<Record<string, FieldWording>> = {
  task: {
    label: 'The program',
    choices: {
      check: 'Judges each word of a list',
      solve: 'Finds every word on the board',
      both: 'Judges a list, then finds the words that it missed',
    },
  },
  'game.board.rows': { label: 'Rows', help: 'A number, several such as 4, 5, or “any”.' },
  'game.board.columns': { label: 'Columns', help: 'A number, several, or “any”.' },
  'game.board.square': { label: 'Only square boards are used' },
  'game.board.repeatedLetters': { label: 'Letters may repeat on a board' },
  'game.minLength': { label: 'Shortest word', help: 'In letters.' },
  'game.points': {
    label: 'Points',
    help: 'From each length upward, as in 3: 1, 5: 2. Or a formula, as in length - 3.',
  },
  'game.diagonals': { label: 'A word may step diagonally' },
  'game.wrap': { label: 'Opposite edges touch' },
  'game.reuseCells': { label: 'A word may come back to a cell' },
  'game.qIsQu': { label: 'Q stands for Qu' },
  'game.lowerCase': { label: 'The files may have lower case' },
  'game.dictionary': {
    label: 'Dictionary',
    blank: 'None',
    help: 'The name of the file of words that count. Upload it under Files. Finding words always needs one.',
  },
  'report.board': { label: 'Opening', help: '{board} is the rows, with spaces between tiles.' },
  'report.valid': { label: 'Line for a valid word', help: 'It may have {word} and {score}.' },
  'report.invalid': { label: 'Line for an invalid word', help: 'It may have {word} and {score}.' },
  'report.total': { label: 'Total', help: 'It may have {total}.' },
  'report.missed': { label: 'Line for a missed word', help: 'It may have {word} and {score}.' },
  'report.missedTotal': { label: 'Total of the missed words', help: 'It may have {total}.' },
  'program.language': {
    label: 'Language',
    choices: Object.fromEntries(languageIds.map((id) => [id, languages[id].name])),
  },
  'program.file': { label: 'File to hand in' },
  'program.main': { label: 'Your driver', blank: 'None', help: 'A provided file that starts the program.' },
  'program.input': {
    label: 'Input',
    choices: { files: 'Files in its folder', arguments: 'Paths as arguments', stdin: 'Standard input' },
  },
  'program.boardFile': { label: 'File of the board' },
  'program.wordsFile': { label: 'File of the words' },
  'program.sizeLine': { label: 'The board comes after a line with its size' },
  scheme: {
    label: 'Scheme',
    choices: { skills: 'Credit for each skill that a program shows', cases: 'Each case is all or nothing' },
  },
  formDeduction: { label: 'Fault of form (%)', help: 'Such as a trailing space.' },
  crashDeduction: { label: 'Crashes and hangs (%)', help: 'Lost when every case has one.' },
  mendedCredit: { label: 'Mended program (%)', blank: '0', help: 'Kept if it runs after a small edit.' },
  rules: {
    label: 'Rules for the source',
    help: 'A program that breaks one earns nothing, unless you waive it.',
    choices: {
      'file-name': 'The file has the right name',
      struct: 'No struct (C only)',
      'dynamic-allocation': 'No dynamic allocation (C only)',
    },
  },
  deadline: {
    label: 'Deadline',
    help: 'Give it in the time zone that your course site shows, with an offset such as -05:00.',
  },
  latePenalty: { label: 'Late penalty (%)', blank: 'None', help: '100 makes the deadline strict.' },
};

const SETTING = /\b(?:game|report|program)(?:\.[a-zA-Z]+)+/g;

/** The reader's faults name keys and speak of YAML. Beside a field they speak of the form. */
export function faultInWords({ path, cause }: SettingFault): string {
  const name = path.join('.');
  const aboutThis = cause.startsWith(`${name} `) ? `this${cause.slice(name.length)}` : cause;
  const sentence = aboutThis
    .replace(/Set ([\w.]+) to true/, 'Tick $1')
    .replace('ends with \\n, in double quotes', 'ends with ↵')
    .replace('{ 3: 1, 5: 2 }', '3: 1, 5: 2')
    .replace(
      / a time with its offset from UTC, such as .*/,
      ' a date and a time, with an offset from UTC such as -05:00.',
    )
    .replace(SETTING, (key) => (fieldWording[key] ? `“${fieldWording[key].label}”` : key));
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
