import { expect, it } from 'vitest';
import { printedText } from '../../../marking/output/printed-text.ts';

const line = 'Invalid word: CAFÉ.\n';

it.each([
  ['UTF-8', Buffer.from(line)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${line}`)],
  ['UTF-16 LE with a BOM', Buffer.from(`\ufeff${line}`, 'utf16le')],
  ['UTF-16 BE with a BOM', Buffer.from(`\ufeff${line}`, 'utf16le').swap16()],
])('reads output saved as %s', (_, printed) => {
  expect(printedText(printed)).toBe(line);
});

it.each([
  ['EOF printed as a character', 'Invalid word: \xff.\n', 'Invalid word: \ufffd.\n'],
  ['a NUL after every letter', 'B\0S\0P\0L\0\n\0', 'B\0S\0P\0L\0\n\0'],
  ['both', 'Valid word: LAP\0\n\xff', 'Valid word: LAP\0\n\ufffd'],
])('does not take %s for another encoding', (_, bytes, text) => {
  expect(printedText(Buffer.from(bytes, 'latin1'))).toBe(text);
});
