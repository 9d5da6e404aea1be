import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openDownload } from '../../../client/marks/open-download.ts';
import { GraderError } from '../../../engine/grader-error.ts';
import { readZippedDownload } from '../../../pipeline/exam/read-zipped-download.ts';
import { bytesSource } from '../../../pipeline/upload/archive/source.ts';
import { folderOf } from '../../support/command.ts';
import { quiet } from '../../support/quiet.ts';
import { zipOf } from '../../support/zip.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';

const KEY = 'inbox/exam/downloads/Ada.zip';
const program = (result: number) => `int main(void) { return ${result}; }\n`;
const read = (zip: Uint8Array) => readZippedDownload(bytesSource(zip), KEY, {});

const wholeClass = zipOf([
  { name: 'class/zoe/boggle.c', data: program(1), method: 0 },
  { name: 'class/idle/' },
  { name: 'class/bob/work.zip', data: zipOfFiles({ 'boggle.c': program(2) }) },
  { name: 'class/.git/boggle.c', data: program(3) },
  { name: '__MACOSX/class/zoe/._boggle.c', data: '\0' },
]);

it.each<[string, Buffer, string[]]>([
  ['a class, with a student who handed in nothing', wholeClass, ['bob', 'idle', 'zoe']],
  ['one bare program, which the zip names', zipOfFiles({ 'boggle.c': program(0) }), ['Ada']],
])('reads %s as the laptop does', async (_, zip, names) => {
  const download = await read(zip);
  expect(download.works.map(({ name }) => name).sort()).toEqual(names);
  expect(download).toEqual(await openDownload(join(folderOf({ 'Ada.zip': zip }), 'Ada.zip'), {}, quiet));
});

it("makes one student's damaged file theirs alone", async () => {
  const spoilt = Buffer.from(wholeClass);
  spoilt.write('???', spoilt.indexOf(program(1)));
  const { works } = await read(spoilt);
  expect(works.filter(({ unreadable }) => unreadable).map(({ name }) => name)).toEqual(['zoe']);
});

const spoiltMetadata = zipOfFiles({ 'submission_metadata.yml': 'spoil me', 'submission_1/boggle.c': program(0) });
spoiltMetadata.write('???', spoiltMetadata.indexOf('spoil me'));

it.each<[string, Uint8Array, RegExp]>([
  ['a zip that is cut short', wholeClass.subarray(0, 100), /damaged/],
  ['an empty zip', zipOf([]), /holds no student's work/],
  ['a damaged list of students', spoiltMetadata, /checksum/],
])('refuses %s as bad input, naming the zip', async (_, zip, cause) => {
  const error = await read(zip).catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ code: 'bad-input', message: expect.stringMatching(cause) });
  expect(error).toMatchObject({ message: expect.stringContaining(KEY) });
});

it.each([new Error('S3 is away.'), new GraderError('store-unavailable', 'S3 is away.')])(
  'blames no student for a fault of the source, whichever read it strikes (%#)',
  async (fault) => {
    let reads = 0;
    function failingAt(failing: number) {
      reads = 0;
      const readRange = async (start: number, end: number) =>
        ++reads === failing ? Promise.reject(fault) : wholeClass.subarray(start, end);
      return readZippedDownload({ size: wholeClass.length, blockSize: 16, read: readRange }, KEY, {});
    }
    await failingAt(0);
    expect(reads).toBeGreaterThan(10);
    for (let failing = reads; failing > 0; failing--) await expect(failingAt(failing)).rejects.toBe(fault);
  },
);
