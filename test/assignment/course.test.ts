import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { courseOf, presetNames } from '../../assignment/course.ts';
import { whyNoMarking } from '../../assignment/course-faults.ts';
import { jsonSchemaText } from '../../assignment/json-schema.ts';
import { readSettingsFile, settingsOf } from '../../assignment/read-settings.ts';
import { starterAssignment } from '../../assignment/starter-file.ts';
import { root } from '../support/command.ts';

const read = (text) => settingsOf([readSettingsFile(text, 'assignment.yaml')]);

describe('a course', () => {
  it("is the exam when it spells out the exam's own values", () => {
    const settings = read(`
      preset: exam
      task: check
      game: { board: { rows: 4, columns: 4, repeatedLetters: false }, points: { 3: 1, 5: 2, 6: 3, 7: 5, 8: 11 } }
      report: { invalid: "Invalid word: {word}.\\n" }
      program: { language: c, file: boggle.c, input: files }`);
    expect(settings).toEqual(read(''));
  });

  it('takes its language from the file, and the other way round', () => {
    expect(read('program: { file: Game.java }').course.program.language).toBe('java');
    expect(read('program: { language: python }').course.program.file).toBe('boggle.py');
  });

  it.each([
    ['game: { minLength: 4 }', ['file-name', 'struct', 'dynamic-allocation']],
    ['task: solve', ['file-name']],
    ['program: { language: cpp }', ['file-name']],
    ['preset: princeton', ['file-name']],
  ])('with %s has the source rules %j', (text, rules) => {
    expect(read(text).rules).toEqual(rules);
  });

  it('has only the skills that its rules and its report call for', () => {
    const { skills } = read('scheme: skills\ngame: { reuseCells: true, dictionary: d.txt }\nreport: { total: "" }');
    expect(Object.keys(skills)).toEqual(['board', 'words', 'tracing', 'on-board', 'length', 'scoring', 'dictionary']);
  });

  it("keeps a new skill's weight beside a copy of the exam's scale", () => {
    expect(read(`${starterAssignment([])}game: { dictionary: d.txt }`).skills.dictionary).toBe(10);
  });

  it('merges the groups of two files, and refuses two tables of points', () => {
    const both = (yaml, json) => settingsOf([readSettingsFile(yaml, 'a.yaml'), readSettingsFile(json, 'm.json')]);
    const { board } = both('game: { board: { rows: 5 } }', '{"game":{"board":{"columns":3}}}').course.game;
    expect(board).toMatchObject({ rows: [5], columns: [3] });
    expect(() => both('game: { points: { 3: 1 } }', '{"game":{"points":{"4":2}}}')).toThrow('a.yaml:1: game.points is');
  });

  it.each([
    ['game:\n  board:\n    colums: 4', ':3: there is no setting "game.board.colums". Did you mean "columns"?'],
    ['\ngame: { minLength: 0 }', ':2: game.minLength must be a whole number from 1 to 20'],
    ['game: { points: length * 2 }', 'game.points must be a table'],
    ['game: { points: { three: 1 } }', 'game.points must be a table'],
    ['game: { points: {} }', 'game.points must be a table'],
    ['game: { diagonals: no }', 'game.diagonals must be true or false'],
    ['game: { dictionary: ../secret.txt }', 'must be the name of a file, with no folder'],
    ['game: { dictionary: words.txt }', 'the name of another file'],
    ['game: { board: { rows: 4, columns: 5, square: true } }', 'no board can be square'],
    ['report:\n  valid: "{wrod}\\n"', ':2: report.valid has an unknown name in braces. It may have {word} and {score}'],
    ['program: { language: rust }', 'must be "c", "cpp", "java" or "python"'],
    ['program: { language: java, file: boggle.c }', 'not a file of the language java'],
    ['program: { file: -o.c }', 'must be the name of a file'],
    ['program: { language: java }\nrules: [struct]', ':2: the rule "struct" can be checked only in C'],
    ['preset: princeton\nreport: { total: "{total}" }', ':2: the driver of the preset princeton fixes report'],
  ])('refuses %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it.each([
    ['game: { board: { rows: 6, columns: 6 } }', 'must repeat a letter'],
    ['game: { minLength: 17 }', 'no word of 17 letters fits on a board of 16 cells'],
    ['report: { valid: "YES\\n" }', 'must have {word}'],
    ["report: { valid: '{word}\\n' }", 'in double quotes'],
    ['report: { valid: "{word}\\n", invalid: "{word}\\n" }', 'could not be told apart'],
    ['game: { board: { rows: any } }\nprogram: { input: stdin }', 'could not tell where the board ends'],
  ])('cannot be marked with %j', (text, cause) => {
    expect(whyNoMarking(courseOf(read(text)))).toMatchObject([{ cause: expect.stringContaining(cause) }]);
  });
});

describe('assignment.schema.json', () => {
  const text = readFileSync(join(root, 'assignment.schema.json'), 'utf8');
  const accepts = (yaml) => new Ajv().validate(JSON.parse(text), parse(yaml));

  it('is what `npm run schema` writes', () => {
    expect(text).toBe(jsonSchemaText());
  });

  it("accepts the starter files and the other courses' files", () => {
    const folders = readdirSync(join(root, 'test/courses')).filter((name) => !name.includes('.'));
    const courses = folders.map((name) => readFileSync(join(root, 'test/courses', name, 'assignment.yaml'), 'utf8'));
    const starters = presetNames.map((preset) => starterAssignment([], preset));
    expect([...courses, ...starters].filter((yaml) => !accepts(yaml))).toEqual([]);
  });

  it.each(['tasks: check', 'game: { minLength: 2.5 }', 'game: { points: { a: 1 } }', 'formDeduction: 101'])(
    'refuses %s',
    (yaml) => expect(accepts(yaml)).toBe(false),
  );
});
