import { describe, expect, it } from 'vitest';
import { byteLimits, readBoard, readDice, readDictionary, readWords } from '../../../engine/index.ts';

describe.each([
  ['board', readBoard],
  ['words', readWords],
  ['dictionary', readDictionary],
  ['dice', readDice],
] as const)('a %s file', (kind, read) => {
  it.each([
    ['', 'empty'],
    [' \r\n\xa0\n', 'empty'],
    ['{\\rtf1\\ansi abcd}', 'RTF'],
    ['%PDF-1.7\n', 'PDF'],
    ['PK\x03\x04\x14\0\x06\0', 'Word'],
    ['\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0', 'Word'],
    ['\x89PNG\r\n\x1a\n\0', 'PNG'],
    ['\xff\xd8\xff\xe0\0\x10JFIF', 'JPEG'],
    ['\x1f\x8b\x08\0\0\0', 'gzip'],
    ['<!DOCTYPE html>\n<p>abcd', 'HTML'],
    ['abcd\nef\0gh\n', 'binary'],
    ['\x01\x02\x03\x04\x05\x06', 'binary'],
    ['abcd\nFran\x8dois\n', 'unknown encoding'],
  ])('holding %j is refused as %s', (content, what) => {
    expect(read(Buffer.from(content, 'latin1'), { file: 'x.txt' })).toMatchObject({
      errors: [{ file: 'x.txt', message: expect.stringContaining(what) }],
    });
  });

  it('is refused one byte over its limit, as bytes or as text', () => {
    const limit = byteLimits[kind];
    for (const source of [new Uint8Array(limit + 1), `${'é'.repeat(limit / 2)}a`]) {
      expect(read(source)).toMatchObject({ errors: [{ file: `${kind}.txt`, code: 'too-large' }] });
    }
  });

  it('never gives a long message, or many', () => {
    const result = read(`# ${'x'.repeat(9000)}\n${`${'é\x1b'.padEnd(400, 'é')} b\n`.repeat(50)}`);
    const problems = [...result.warnings, ...(result.ok ? [] : result.errors)];
    expect(problems.length).toBeGreaterThan(0);
    expect(problems.length).toBeLessThan(15);
    expect(problems.filter(({ message }) => message.length > 160 || message.includes('\x1b'))).toEqual([]);
  });
});
