import { expect, it } from 'vitest';
import { plainSource } from '../../../runners/c/plain-source.ts';

const program = `// Boggle, by the café\r\nint main() { return 0; }\r\n`;
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${program}`)],
  ['UTF-16 LE', utf16(program)],
  ['UTF-16 BE', utf16(program).swap16()],
  ['UTF-16 LE with a BOM', utf16(`\ufeff${program}`)],
  ['UTF-16 BE with a BOM', utf16(`\ufeff${program}`).swap16()],
])('turns %s into plain UTF-8', (_, source) => {
  expect(Buffer.from(plainSource(source))).toEqual(Buffer.from(program));
});

it.each([
  ['no bytes', Buffer.alloc(0)],
  ['UTF-8', Buffer.from(program)],
  ['Windows-1252', Buffer.from(program, 'latin1')],
  ['an unknown encoding', Buffer.from(`${program}// \x8d\x81\xff\n`, 'latin1')],
  ['NULs at its end', Buffer.from(`int main() {}\n// café\n${'\0'.repeat(200)}`, 'latin1')],
  ['NULs in a comment', Buffer.from(`${program}// a\0b\0c\0d\0\n`, 'latin1')],
])('keeps a source with %s as it is', (_, source) => {
  expect(Buffer.from(plainSource(source))).toEqual(source);
});

it('drops a UTF-8 BOM and keeps what follows, even if that is not UTF-8', () => {
  const source = Buffer.from(`\xef\xbb\xbf${program}`, 'latin1');
  expect(Buffer.from(plainSource(source))).toEqual(Buffer.from(program, 'latin1'));
});
