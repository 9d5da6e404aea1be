import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readExam } from '../../../client/cases/read-exam.ts';
import { asFolder } from '../../../client/disk/folder.ts';
import { reporterFor } from '../../../client/reporter.ts';
import * as reader from '../../../pipeline/exam/cases/read-cases.ts';
import { sample } from '../../marking/exam.ts';
import { folderOf } from '../../support/command.ts';
import { quiet } from '../../support/quiet.ts';

const readCases = (folder: string) => reader.readCases(asFolder(folder), quiet);
const { board, words } = sample;
const expected = Buffer.from(sample.report).toString();
const fromWindows = (text: string) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');

it('finds cases at any depth, with a board of their own or the nearest above', async () => {
  const cases = await readCases(
    folderOf({
      'board.txt': board,
      'marking.json': '{}',
      'case10/words.txt': words,
      'case2/words.txt': words,
      'more/Board.TXT': 'ABCD\nEFGH\nIJKL\nMNOP\n',
      'more/deep/WORDS.txt': words,
      '__MACOSX/case2/words.txt': '\0',
    }),
  );
  expect(cases.map(({ name, board }) => `${name} ${board.slice(0, 4)}`)).toEqual([
    'case2 bsPL',
    'case10 bsPL',
    'more/deep ABCD',
  ]);
});

it('gives clean text with its letter case, and names a lone case after its folder', async () => {
  const root = folderOf({
    'sample/board.txt': fromWindows(board.replace(/\w(?=\w)/g, '$&, ')),
    'sample/words.txt': fromWindows(`${words}\n`),
    'sample/expected.txt': fromWindows(expected.trimEnd()),
  });
  expect(await readCases(join(root, 'sample'))).toEqual([sample]);
});

it.each<[Record<string, string>, RegExp]>([
  [
    { 'a/board.txt': board, 'a/words.txt': words, 'a/expected.txt': expected.replace('score: 5', 'score: 4') },
    /case a .*expected\.txt:13: .*TOECAPS, score: 5.*score: 4/s,
  ],
  [{ 'a/board.txt': 'ABCD\nEF\nGHIJ\nKLMN\n', 'a/words.txt': words }, /case a .*board\.txt:2:/s],
  [
    { 'a/board.txt': board, 'a/word.txt': words, 'b/words.txt': words },
    /case a .*no words\.txt.*case b .*no board\.txt/s,
  ],
  [{ 'a/board.txt': 'A'.repeat(70_000), 'a/words.txt': words }, /case a .*64 KiB/s],
  [{ 'a/board.txt': board, 'a/words.txt': words, 'dictionary.txt': 'lap' }, /dictionary\.txt: .* no dictionary/],
  [{ 'a/board.txt': board, 'a/words.txt': words, 'a/Dictionary.TXT': 'lap' }, /Dictionary\.TXT: .* no dictionary/],
  [{ 'notes.txt': '' }, /holds no cases/],
])('refuses faulty cases by name (%#)', async (files, message) => {
  await expect(readCases(folderOf(files))).rejects.toThrow(message);
});

async function warningsWith(files: Record<string, string>) {
  const messages: string[] = [];
  const folder = folderOf({ 'a/board.txt': board, 'a/words.txt': words, ...files });
  await readExam(folder, reporterFor({ onNotice: ({ message }) => messages.push(message) }));
  return messages.map((message) => message.slice(folder.length + 1));
}

it.each([
  ['markings.json', 'Did you mean marking.json?'],
  ['Marking (1).json', 'Did you mean marking.json?'],
  ['marking.json.txt', 'Did you mean marking.json?'],
  ['override.csv', 'Did you mean overrides.csv?'],
  ['overrides.xlsx', 'Did you mean overrides.csv?'],
  ['a/marking.json', 'Only the marking.json at the top'],
  ['a/expected_output.txt', 'Did you mean expected.txt?'],
  ['a/word.txt', 'Did you mean words.txt?'],
  ['assignment.yml', 'Did you mean assignment.yaml?'],
  ['settings.yaml', 'Settings go in assignment.yaml'],
  ['dictionary-yawl.txt', "Programs are marked by the exam's rules"],
])('says that %s is not read', async (name, why) => {
  expect(await warningsWith({ [name]: '' })).toEqual([expect.stringContaining(`${name}: Not read. ${why}`)]);
});

it('says nothing of notes, of a model answer, or of settings in other letter case', async () => {
  expect(await warningsWith({ 'README.md': '', 'board.c': '', 'boggle.c': '', 'Marking.JSON': '{}' })).toEqual([]);
});
