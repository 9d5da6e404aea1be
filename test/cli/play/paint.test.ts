import { afterEach, expect, it, vi } from 'vitest';

const { isTTY } = process.stdout;

afterEach(() => {
  process.stdout.isTTY = isTTY;
  vi.unstubAllEnvs();
  vi.resetModules();
});

it.each([
  ['green at a terminal', true, {}, '\x1b[32mword\x1b[39m'],
  ['plain in a pipe', false, {}, 'word'],
  ['plain under NO_COLOR', true, { NO_COLOR: '1' }, 'word'],
  ['plain at a dumb terminal', true, { TERM: 'dumb' }, 'word'],
])('paints good news %s', async (_, atTerminal, environment, expected) => {
  process.stdout.isTTY = atTerminal;
  vi.stubEnv('NO_COLOR', environment.NO_COLOR);
  vi.stubEnv('TERM', environment.TERM ?? 'xterm');
  const { paint } = await import('../../../cli/play/paint.ts');
  expect(paint('good', 'word')).toBe(expected);
});
