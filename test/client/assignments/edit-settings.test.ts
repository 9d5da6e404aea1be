import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { presetNames } from '../../../assignment/course.ts';
import { starterAssignment } from '../../../assignment/starter-file.ts';
import { draftOf, saveAsText, saveDraft } from '../../../client/assignments/edit-settings.ts';
import { savedSettings } from '../../../client/assignments/settings-files.ts';
import { readAssignment } from '../../../client/cases/read-assignment.ts';
import { reporterFor } from '../../../client/reporter.ts';
import { folderOf } from '../../support/command.ts';

const fileIn = (folder: string) => readFileSync(join(folder, 'assignment.yaml'));

async function save(folder: string, typed: Record<string, string>) {
  const draft = draftOf(folder, new Map(Object.entries(typed)));
  await saveDraft(draft, draft.saved.version);
  return fileIn(folder).toString();
}

const savedAs: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'CR alone': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

describe('the form', () => {
  it.each(Object.keys(savedAs))('changes one value of a file in %s, and no other byte', async (kind) => {
    const text = (length: number) => savedAs[kind](`# José’s\ngame:\n    minLength: ${length}  # letters\n`);
    const folder = folderOf({ 'assignment.yaml': text(4) });
    await save(folder, { 'game.minLength': '5' });
    expect(fileIn(folder)).toEqual(text(5));
  });

  it('keeps the accents of a file in Windows-1252', async () => {
    const text = 'report:\n  valid: "Mot trouvé: {word}\\n"\n';
    const folder = folderOf({ 'assignment.yaml': Buffer.from(text, 'latin1') });
    expect(await save(folder, { latePenalty: '5' })).toBe(`${text}latePenalty: 5\n`);
  });

  it.each(presetNames)('writes none of the defaults of %s, though every field is sent', async (preset) => {
    const file = `${starterAssignment([], preset).replace('\n', '\r\n')}   `;
    const folder = folderOf({ 'assignment.yaml': file, 'dictionary.txt': 'cat\n' });
    expect(await save(folder, Object.fromEntries(draftOf(folder).fields.map(({ name, text }) => [name, text])))).toBe(
      file,
    );
  });

  it('leaves to the defaults what follows from another field', async () => {
    const folder = folderOf({ 'assignment.yaml': '' });
    const typed = {
      task: 'solve',
      'game.board.repeatedLetters': 'yes',
      'program.language': 'java',
      'program.file': 'Boggle.java',
    };
    expect(await save(folder, typed)).toBe('task: solve\nprogram:\n  language: java\n');
  });

  it('holds the other skills where a new weight makes the named ones add up to 100', async () => {
    const folder = folderOf({ 'assignment.yaml': 'scheme: skills\nskills: { tracing: 60 }\n' });
    await save(folder, { 'skills.scoring': '40' });
    expect(readAssignment(folder, reporterFor({})).settings.skills).toEqual({
      board: 10,
      words: 10,
      tracing: 60,
      'no-reuse': 10,
      'on-board': 5,
      length: 5,
      scoring: 40,
      total: 10,
    });
  });

  it('takes out what is cleared, such as the weight of a case that is gone', async () => {
    const file = 'deadline: 2027-01-15T17:00:00Z\nweights: { gone: 2 }\n';
    const folder = folderOf({ 'assignment.yaml': file, 'a.b/board.txt': 'AB\nCD\n', 'a.b/words.txt': 'ABC\n' });
    expect(await save(folder, { deadline: 'Z', 'weights.a.b': '0.5', 'weights.gone': '' })).toBe(
      'weights: { a.b: 0.5 }\n',
    );
  });

  it('adds only the changed key to a folder with marking.json, whose own settings it leaves to that file', async () => {
    const folder = folderOf({ 'marking.json': '{ "formDeduction": 20 }' });
    await saveDraft(draftOf(folder), savedSettings(folder).version);
    expect(existsSync(join(folder, 'assignment.yaml'))).toBe(false);
    expect(draftOf(folder).fields.find(({ name }) => name === 'formDeduction')).toMatchObject({
      text: '20',
      onlyAsTextOf: 'marking.json',
    });
    expect(await save(folder, { formDeduction: '5', latePenalty: '50' })).toBe('latePenalty: 50\n');
  });

  it.each([
    ['game.minLength', '0x10', 'must be a whole number from 1 to 20'],
    ['game.minLength', '17', 'no word of 17 letters fits'],
    ['game.board.rows', '4, x', 'must be a whole number'],
    ['game.board.rows', '7', 'must repeat a letter'],
    ['game.points', '3: 1, 3: 2', 'must be a table'],
    ['game.points', '3: 1, 5:', 'must be a'],
    ['game.dictionary', '../words.txt', 'with no folder'],
    ['game.dictionary', 'absent.txt', 'there is no file "absent.txt"'],
    ['report.valid', '{word}', 'must be one line'],
    ['report.total', '{sum}\n', 'unknown name in braces'],
    ['latePenalty', '0.5', 'is a percentage'],
    ['deadline', '2027-01-15T17:00', 'offset from UTC'],
    ['task', 'guess', 'must be "check"'],
    ['weights.only', '0', 'every case has a weight of 0'],
  ])('writes nothing when %s is %j', async (name, text, cause) => {
    const folder = folderOf({ 'assignment.yaml': '# mine\n', 'only/board.txt': 'AB\nCD\n', 'only/words.txt': 'ABC\n' });
    await expect(save(folder, { formDeduction: '5', [name]: text })).rejects.toThrow(cause);
    expect(fileIn(folder).toString()).toBe('# mine\n');
  });

  it.each(['assignment.yaml', 'marking.json'])('writes nothing once someone else has changed %s', async (name) => {
    const folder = folderOf({ 'assignment.yaml': '{}' });
    const { version } = savedSettings(folder);
    writeFileSync(join(folder, name), '{ "latePenalty": 1 }');
    const before = fileIn(folder);
    await expect(saveDraft(draftOf(folder, new Map([['game.wrap', 'yes']])), version)).rejects.toMatchObject({
      code: 'conflict',
    });
    await expect(saveAsText(folder, 'assignment.yaml', '# new', version)).rejects.toMatchObject({ code: 'conflict' });
    expect(fileIn(folder)).toEqual(before);
  });
});

describe('the text', () => {
  it('is refused with the line of each fault', async () => {
    const folder = folderOf({ 'assignment.yaml': '# mine\n', 'marking.json': '{ "latePenalty": 1 }' });
    const saveText = (text: string) => saveAsText(folder, 'assignment.yaml', text, savedSettings(folder).version);
    await expect(saveText('\r\nlimits: { cpuSecs: 1 }')).rejects.toThrow(
      'assignment.yaml:2: there is no setting "limits.cpuSecs"',
    );
    await expect(saveText('\n\nlatePenalty: 2')).rejects.toThrow(
      'assignment.yaml:3: latePenalty is 2 here, and 1 in marking.json',
    );
    await expect(saveText('#'.repeat(2 ** 20 + 1))).rejects.toThrow('over the limit of 1 MiB');
    expect(fileIn(folder).toString()).toBe('# mine\n');
  });

  it('mends two broken files, one after the other', async () => {
    const folder = folderOf({ 'assignment.yaml': 'game: [', 'marking.json': '{' });
    await saveAsText(folder, 'assignment.yaml', 'task: solve\n', savedSettings(folder).version);
    expect(draftOf(folder).unreadable).toMatch(/^marking\.json:1: /);
    await saveAsText(folder, 'marking.json', '{}', savedSettings(folder).version);
    expect(draftOf(folder)).toMatchObject({ unreadable: undefined, settings: { task: 'solve' } });
  });
});
