import { describe, expect, it } from 'vitest';
import { readExam } from '../../client/cases/read-exam.ts';
import { examFiles } from '../../client/gradescope/exam-files.ts';
import { folderOf } from '../support/command.ts';
import { quiet } from '../support/quiet.ts';

const files = {
  'one/board.txt': 'BSPL\nTUAC\nFOEM\nDRIN\n',
  'one/words.txt': 'toe\nlap\n',
};

describe("the cases in an autograder's zip", () => {
  it.each([
    'weights: { one: 2 }\ndeadline: 2027-01-15T17:00:00-05:00',
    'preset: princeton\nscheme: skills',
    'preset: computer-boggle\nscheme: skills',
    'task: solve\ngame: { minLength: 2, points: length - 1, board: { square: true } }\nprogram: { language: cpp, input: arguments }',
    'game: { points: { 3: 2, 10: 7 }, dictionary: dictionary.txt }\nreport: { valid: " {word}: # {score} \\n", board: "" }\nprogram: { file: game.py }',
  ])('are read as the same exam for %j', async (assignment) => {
    const provided = {
      'provided/words.h': '// é\n',
      'provided/lib/tools.jar': Buffer.from([0x50, 0x4b, 3, 4, 0, 0xff]),
    };
    const dictionary = assignment.startsWith('weights') ? {} : { 'dictionary.txt': 'toe\nCAP\nlap\n' };
    const exam = await readExam(
      folderOf({ ...files, ...provided, ...dictionary, 'assignment.yaml': assignment }),
      quiet,
    );
    const again = await readExam(folderOf(Object.fromEntries(examFiles(exam))), quiet);
    const plain = ({ cases, provided = [], ...rest }: typeof exam) => ({
      ...rest,
      provided: provided.toSorted((a, b) => a.file.localeCompare(b.file)),
      cases: cases.map(({ name, board, words, report }) => ({ name, board, words, report })),
    });
    expect(plain(again)).toEqual(plain(exam));
  });
});
