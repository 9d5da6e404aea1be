import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readExam } from '../../../client/cases/read-exam.ts';
import { readInstructorsFile } from '../../../pipeline/exam/files/readable-file.ts';
import { readZippedExam, type ZippedExamOptions } from '../../../pipeline/exam/read-zipped-exam.ts';
import { bytesSource } from '../../../pipeline/upload/archive/source.ts';
import { sample } from '../../marking/exam.ts';
import { folderOf } from '../../support/command.ts';
import { quiet } from '../../support/quiet.ts';
import { zipOf } from '../../support/zip.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';

type Files = Record<string, string>;

const KEY = 'inbox/exam/cases.zip';
const pair = { 'board.txt': sample.board, 'words.txt': sample.words };
const inside = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const read = (zip: Uint8Array, options: Partial<ZippedExamOptions> = {}) =>
  readZippedExam(bytesSource(zip), KEY, { tell() {}, ...options });

const wholeExam = {
  'provided/b.h': 'int b;\n',
  'provided/a.h': 'int a;\n',
  'provided/a/deep.h': 'int deep;\n',
  'provided/table.bin': '\0\x01',
  'provided/handout.pdf': '%PDF',
  'Assignment.yaml': 'scheme: skills\ngame:\n  dictionary: list.txt\nweights:\n  case2: 3\n',
  'list.txt': 'lap\ntoecaps\n',
  '.git/x/words.txt': 'no case',
  ...inside('case10', pair),
  ...inside('case2', pair),
};
const folders: [string, Files, string[]][] = [
  ['settings, a dictionary and provided files', wholeExam, ['case2', 'case10']],
  ['one case in a folder of its own', inside('only', pair), ['only']],
  ['one case at its top', pair, ['cases']],
  ['a case at its top and one below', { ...pair, ...inside('more', pair) }, ['cases', 'more']],
];
const packings: [string, (files: Files) => Files][] = [
  ['from inside', (files) => files],
  ['by zip -r', (files) => ({ 'cases/': '', ...inside('cases', files) })],
  ['by Finder', (files) => ({ ...inside('cases', files), '.DS_Store': '', '__MACOSX/cases/._board.txt': '\0' })],
];

for (const [how, pack] of packings) {
  it.each(folders)(`reads a folder with %s, zipped ${how}, as the laptop reads it`, async (_, files, names) => {
    const { exam } = await read(zipOfFiles(pack(files)));
    expect(exam.cases.map(({ name }) => name)).toEqual(names);
    const onDisk = await readExam(join(folderOf(inside('cases', files)), 'cases'), quiet);
    // As JSON, since two dictionaries' methods are never equal.
    expect(JSON.stringify(exam)).toBe(JSON.stringify(onDisk));
  });
}

it('gives the overrides beside the cases, and warns of a file that is not read', async () => {
  const messages: string[] = [];
  const files = { ...inside('a', pair), 'Overrides.csv': 'student,mark\n', 'settings.yaml': '' };
  const { overrides } = await read(zipOfFiles(inside('mine', files)), {
    tell: (...notices) => messages.push(...notices.map(({ message }) => message)),
  });
  expect(readInstructorsFile(overrides!)).toBe('student,mark\n');
  expect(messages).toEqual([`${KEY}/mine/settings.yaml: Not read. Settings go in assignment.yaml.`]);
});

it('lets the caller refuse a course before its cases are read', async () => {
  const refusal = new Error('No Java here.');
  const languages: string[] = [];
  const reading = read(zipOfFiles({ 'assignment.yaml': 'preset: princeton\n' }), {
    checkCourse({ program }) {
      languages.push(program.language);
      throw refusal;
    },
  });
  await expect(reading).rejects.toBe(refusal);
  expect(languages).toEqual(['java']);
});

const spoilt = zipOfFiles(inside('a', pair));
spoilt.write('????', spoilt.indexOf(sample.board));

it.each<[string, Uint8Array, RegExp]>([
  ['no zip at all', Buffer.from('some text'), /not a zip/],
  ['a damaged file', spoilt, /damaged.*board\.txt.*checksum/],
  ['an empty zip', zipOf([]), /holds no cases/],
  ['a bad board', zipOfFiles(inside('a', { ...pair, 'board.txt': 'ABCD\nEF\nGHIJ\nKLMN\n' })), /a\/board\.txt:2/],
  ['a misspelt setting', zipOfFiles({ ...pair, 'assignment.yaml': 'shceme: skills\n' }), /assignment\.yaml:1/],
  [
    'a preset that needs its driver',
    zipOfFiles({ 'assignment.yaml': 'preset: princeton\n' }),
    /princeton needs its Java driver/,
  ],
  // Were it inflated, its size would be found to be false.
  ['too much to unpack', zipOf([{ name: 'a/words.txt', data: 'x', size: 257 * 2 ** 20 }]), /more than 256 MiB/],
])('refuses %s as bad input, naming the zip', async (_, zip, cause) => {
  const error = await read(zip).catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ code: 'bad-input', message: expect.stringMatching(cause) });
  expect(error).toMatchObject({ message: expect.stringContaining(KEY) });
});

it('passes on a fault of the source unchanged, whichever read it strikes', async () => {
  const zip = zipOfFiles(wholeExam);
  const fault = new Error('S3 is away.');
  let reads = 0;
  function failingAt(failing: number) {
    reads = 0;
    const readRange = async (start: number, end: number) =>
      ++reads === failing ? Promise.reject(fault) : zip.subarray(start, end);
    return readZippedExam({ size: zip.length, blockSize: 64, read: readRange }, KEY, { tell() {} });
  }
  await failingAt(0);
  expect(reads).toBeGreaterThan(10);
  for (let failing = reads; failing > 0; failing--) await expect(failingAt(failing)).rejects.toBe(fault);
});
