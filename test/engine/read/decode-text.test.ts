import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as bundle from '../../../dist/engine.js';
import { decodeText } from '../../../engine/read/decode-text.ts';
import { decodeFile, readPlainText } from '../../../engine/read/plain-text.ts';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const raw = (bytes: string) => Buffer.from(bytes, 'latin1');

it.each([
  ['UTF-8', Buffer.from('café’s\n')],
  ['UTF-8 with a BOM', Buffer.from('\ufeffcafé’s\n')],
  ['UTF-16 LE', utf16('\ufeffcafé’s\n')],
  ['UTF-16 BE', utf16('\ufeffcafé’s\n').swap16()],
  ['UTF-16 LE without a BOM', utf16('café’s\n')],
  ['UTF-16 BE without a BOM', utf16('café’s\n').swap16()],
  ['Windows-1252', raw('caf\xe9\x92s\n')],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe('café’s\n');
});

const ordinary = {
  'no text': '',
  'a board': 'a b c d\r\ne f g h\r\ni j k l\r\nm n o p\r\n',
  'an accent as its last character': 'lap\ncafé',
  'smart quotes': '“laP”\r\ndon’t\r\n',
  'a short roster with one accent': 'Student,ID,Exam\nJosé,1234567,\n',
  'its first accent past 200 KB': `${'actor\n'.repeat(50_000)}naïve\n`,
  'a board that starts as a bitmap does': 'BMAC\nDEFG\n',
  'a board that starts as a Windows program does': 'MZAB\nCDEF\n',
};

// In UTF-16 without a BOM, these have too few letters for jschardet.
const fewLetters = {
  'a board of one cell': 'A',
  'one word': 'lap\n',
  'dice split by commas': 'A,B,C,D,E,F\n'.repeat(16),
  settings: '{\n  "weights": {"a": 1, "b": 2}\n}',
  'a program under a row of stars': `/${'*'.repeat(300)}/\nint main() { return 0; }\n`,
};

function expectReadAsWritten(bytes: Uint8Array, text: string) {
  expect(decodeFile(bytes, 'x.txt')).toBe(text);
  // The bundle has only part of jschardet.
  expect(bundle.decodeText(bytes)).toBe(text);
}

describe.each([
  ['UTF-8', (text: string) => Buffer.from(text)],
  ['UTF-8 with a BOM', (text: string) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE with a BOM', (text: string) => utf16(`\ufeff${text}`)],
  ['UTF-16 BE with a BOM', (text: string) => utf16(`\ufeff${text}`).swap16()],
  ['Windows-1252', windows1252fromString],
])('a file in %s', (_, encode) => {
  it.each(Object.entries({ ...ordinary, ...fewLetters }))('with %s is read as written', (_, text) => {
    expectReadAsWritten(encode(text), text);
  });
});

describe.each([
  ['UTF-16 LE', utf16],
  ['UTF-16 BE', (text: string) => utf16(text).swap16()],
])('a file in %s without a BOM', (_, encode) => {
  it.each(Object.entries(ordinary))('with %s is read as written', (_, text) => {
    expectReadAsWritten(encode(text), text);
  });

  it.each(Object.entries(fewLetters))('with %s is refused, not garbled', (_, text) => {
    expect(readPlainText(encode(text), 'x.txt')).toMatchObject({
      errors: [{ file: 'x.txt', message: expect.stringMatching(/unknown encoding.* with the encoding UTF-8/) }],
    });
  });
});

it('keeps a U+FFFD that the file really holds', () => {
  expect(decodeFile(Buffer.from('Student\nJos\ufffd\n'), 'x.csv')).toBe('Student\nJos\ufffd\n');
});

it.each([
  ['Mac Roman', raw('Student\nFran\x8dois\n'), 'This text is in an unknown encoding'],
  ['Windows-1252 after a UTF-8 BOM', raw('\xef\xbb\xbfStudent\nJos\xe9\n'), 'This text is in an unknown encoding'],
  ['UTF-16 that is cut short', utf16('\ufeffStudent').subarray(0, -1), 'This text is in an unknown encoding'],
  ['NULs that pass for Chinese', raw('usefully\ns\0yncret\0i\0ses\ncaf\xe9\n'), 'in an unknown encoding'],
  ['a workbook', raw('PK\x03\x04\x14\0\x06\0xl/'), 'This is a Word or Excel document'],
  ['an old workbook', raw('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0'), 'This is a Word or Excel document'],
])("refuses an instructor's file in %s, with the cause and what to do", (_, bytes, cause) => {
  const message = expect.stringMatching(`^x.csv: .*${cause}.* Save it as CSV or plain text`);
  expect(() => decodeFile(bytes, 'x.csv')).toThrow(expect.objectContaining({ code: 'bad-input', message }));
});

it('makes some text of any bytes, the same in the bundle', () => {
  const byte = fc.oneof(fc.constantFrom(0, 10, 12, 65, 0xa9, 0xc3, 0xd8, 0xfe, 0xff), fc.nat(255));
  const property = fc.property(fc.array(byte, { maxLength: 40, size: 'max' }), (values) => {
    const bytes = Uint8Array.from(values);
    expect(bundle.decodeText(bytes)).toBe(decodeText(bytes));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
