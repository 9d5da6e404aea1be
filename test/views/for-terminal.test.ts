import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { forTerminal } from '../../views/for-terminal.ts';

it('spells out what a terminal would obey, and keeps line ends and tabs', async () => {
  expect(await text(forTerminal(['a\x1b[2J\x07\x9b\u202e\rb\tc\r\nd\n']))).toBe(
    'a\\u001b[2J\\u0007\\u009b\\u202e\\u000db\tc\r\nd\n',
  );
});

it('reads a character that is split between two pieces', async () => {
  expect(await text(forTerminal([Uint8Array.of(0xc2), Uint8Array.of(0x9b, 0xc3), Uint8Array.of(0xab)]))).toBe(
    '\\u009bë',
  );
});
