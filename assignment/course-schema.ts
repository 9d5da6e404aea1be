// What assignment.yaml may say of a course. The descriptions are what an editor shows, through the JSON Schema.
import * as z from 'zod/mini';
import { MAX_SIDE } from '../engine/limits.ts';
import { PLACEHOLDER } from '../engine/report-wording.ts';
import { POINTS_FORMULA } from '../engine/rules.ts';
import { allOf } from '../engine/wording.ts';
import { inputKinds, languageIds, presetNames, taskNames } from './course.ts';
import { choiceOf, numberFrom, setting } from './setting.ts';

const LONGEST_MINIMUM = 20;
const MOST_POINTS = 1_000_000;
const LONGEST_TEMPLATE = 2000;

const yesOrNo = z.boolean({ error: 'must be true or false' });

const side = numberFrom(1, MAX_SIDE, 'whole number');
const notSizes = { error: `must be a whole number from 1 to ${MAX_SIDE}, a list of those, or "any"` };
const sizes = z.union([side, z.array(side).check(z.minLength(1, notSizes)), z.literal('any')], notSizes);

const board = z.strictObject(
  {
    rows: setting(sizes, 'How many rows a board has: a number, a list of numbers, or "any".'),
    columns: setting(sizes, 'How many columns a board has: a number, a list of numbers, or "any".'),
    square: setting(yesOrNo, 'A board has as many rows as columns.'),
    repeatedLetters: setting(yesOrNo, 'A letter may be on a board more than once.'),
  },
  { error: 'must be an object, such as { rows: 4, columns: 4 }' },
);

const notPoints = { error: 'must be a table from length to points, such as { 3: 1, 5: 2 }, or like "length - 3"' };
const pointsTable = z
  .record(z.string().check(z.regex(/^[1-9]\d{0,3}$/)), numberFrom(0, MOST_POINTS, 'whole number'))
  .check(z.refine((table) => Object.keys(table).length > 0, notPoints));
const points = z.union([pointsTable, z.string().check(z.regex(POINTS_FORMULA, notPoints))], notPoints);

const notAFileName = { error: 'must be the name of a file, with no folder' };
// It becomes an argument of a compiler or of a program, so it must not look like a flag.
const fileName = z.string(notAFileName).check(z.regex(/^\w[\w .+-]{0,99}$/, notAFileName));

const game = z.strictObject(
  {
    board: setting(board, 'What the handout promises about boards.'),
    minLength: setting(numberFrom(1, LONGEST_MINIMUM, 'whole number'), 'The fewest letters that a valid word has.'),
    points: setting(points, 'The points from each length upward, or a formula such as "length - 3".'),
    diagonals: setting(yesOrNo, 'Cells that meet at a corner touch.'),
    wrap: setting(yesOrNo, 'Opposite edges of the board touch.'),
    reuseCells: setting(yesOrNo, 'A word may come back to a cell that it has used.'),
    qIsQu: setting(yesOrNo, 'A Q in a board file is the Qu tile.'),
    lowerCase: setting(yesOrNo, 'The board and the list of words may have lower-case letters.'),
    dictionary: setting(fileName, 'The file of words that count. It lies beside assignment.yaml.'),
  },
  { error: 'must be an object, such as { minLength: 4 }' },
);

/** A part of the report, in which only these names may stand in braces. */
function template(...names: string[]) {
  const placeholders = allOf(names.map((name) => `{${name}}`));
  const hasOnlyThese = (text: string): boolean =>
    [...text.matchAll(PLACEHOLDER)].every(([, name = '']) => names.includes(name));
  return z
    .string({ error: `must be text in double quotes, such as "{${names[0]}}\\n"` })
    .check(
      z.maxLength(LONGEST_TEMPLATE, { error: `must be at most ${LONGEST_TEMPLATE} characters long` }),
      z.refine(hasOnlyThese, { error: `has an unknown name in braces. It may have ${placeholders}` }),
    );
}

const wordLine = template('word', 'score');

const report = z.strictObject(
  {
    board: setting(template('board'), 'What is printed first. {board} is the rows, with spaces between tiles.'),
    valid: setting(wordLine, 'The line for a valid word, or for a word that is found: {word} and {score}.'),
    invalid: setting(wordLine, 'The line for an invalid word: {word}.'),
    total: setting(template('total'), 'What is printed after the words: {total}.'),
    missed: setting(wordLine, 'Under task: both, the line for each word that the list missed: {word} and {score}.'),
    missedTotal: setting(template('total'), 'Under task: both, what is printed last: the {total} of the missed words.'),
  },
  { error: 'must be an object, such as { valid: "{word}\\n" }' },
);

const program = z.strictObject(
  {
    language: setting(choiceOf(languageIds), 'The language that students answer in.'),
    file: setting(fileName, "What the student's program must be called."),
    main: setting(fileName, "The file in provided/ that starts the program, where the student's own does not."),
    input: setting(choiceOf(inputKinds), "Files in its folder, the files' paths as arguments, or standard input."),
    boardFile: setting(fileName, 'The name under which a program finds the board.'),
    wordsFile: setting(fileName, 'The name under which a program finds the list of words.'),
    sizeLine: setting(yesOrNo, 'The board comes after a line with its numbers of rows and columns.'),
  },
  { error: 'must be an object, such as { language: java }' },
);

export const courseShape = {
  preset: setting(choiceOf(presetNames), 'The built-in course that gives the defaults.'),
  task: setting(choiceOf(taskNames), 'check: judge a list of words. solve: find every word. Or both.'),
  game: setting(game, 'The rules of the game.'),
  report: setting(report, 'The wording of the report.'),
  program: setting(program, 'What a student hands in, and how it gets its input.'),
};

/** What a file says of its course, without the defaults. */
export type CourseSettings = z.infer<z.ZodMiniObject<typeof courseShape>>;
