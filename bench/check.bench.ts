// `check` as a whole command, against `node -e 0` and bench/c/answer.c (gcc -O2, stdio).
//
// The long lists are seeded, in mixed case, on the exam's board: a third of the words are traces, a third are traces
// with a letter changed, and a third are random letters. Our report must equal the C program's. Times are wall time
// with the output discarded, the median of rounds that take turns. "Net" has the time of `node -e 0` taken off.
// The hard list is long words of a board's own letters, shuffled, on a 4x4 board of only three letters.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom, shuffle } from '../engine/index.ts';
import { compileC } from './compile-c.ts';
import { bin, measureCommand, median, scratchFolder, secondsOf, target } from './measure.ts';

const ROUNDS = 15;
const EXAM_BOARD = 'bsPLIhAmrceDnOTf';
const HARD_BOARD = 'AAABAACAABAAAACA';

const random = seededRandom(1);
const below = (limit: number): number => Math.floor(random() * limit);
const anyLetter = (): string => String.fromCharCode(97 + below(26));
const touch = (a: number, b: number): boolean => Math.abs((a >> 2) - (b >> 2)) < 2 && Math.abs((a & 3) - (b & 3)) < 2;

function examWord(_: unknown, index: number): string {
  const length = 1 + below(12);
  if (index % 3 === 0) return Array.from({ length }, anyLetter).join('');
  const path = [below(16)];
  for (let tries = 0; path.length < length && tries < 100; tries++) {
    const cell = below(16);
    if (!path.includes(cell) && touch(cell, path.at(-1) ?? 0)) path.push(cell);
  }
  const letters = path.map((cell) => EXAM_BOARD[cell]);
  if (index % 3 === 1) letters[below(letters.length)] = anyLetter();
  return letters.join('');
}

const hardWord = (): string =>
  shuffle([...HARD_BOARD], random)
    .slice(below(3))
    .join('');

function pairOf(board: string, words: readonly string[]): string {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'board.txt'), board.replace(/..../g, '$&\n'));
  writeFileSync(join(folder, 'words.txt'), `${words.join('\n')}\n`);
  return folder;
}

export async function run(): Promise<void> {
  // Loading extra certificates can triple Node's own start-up, which would flatter ours.
  delete process.env.NODE_EXTRA_CA_CERTS;
  const answer = compileC('answer', '-O2');
  const words = Array.from({ length: 500_000 }, examWord);
  const sample = pairOf(EXAM_BOARD, 'laP Is MADE actor MaShEd toeCaps noN DoT gaME'.split(' '));
  const tenth = pairOf(EXAM_BOARD, words.slice(0, 50_000));
  const full = pairOf(EXAM_BOARD, words);
  const options = { cwd: full, maxBuffer: 2 ** 26 };
  if (!execFileSync(answer, options).equals(execFileSync(process.execPath, [bin, 'check', '.'], options))) {
    throw new Error('Our report differs from that of the C program.');
  }

  const ours = (folder: string) => () => secondsOf(process.execPath, [bin, 'check', folder]);
  const commands = Object.entries({
    'node -e 0': () => secondsOf(process.execPath, ['-e', '0']),
    'check, the sample': ours(sample),
    'check, 50,000 words': ours(tenth),
    'check, 500,000 words': ours(full),
    'C, 500,000 words': () => secondsOf(answer, [], full),
  }).map(([name, once]) => ({ name, once, times: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) for (const { once, times } of commands) times.push(once());
  for (const { name, times } of commands) console.log(`${name}: ${(1000 * median(times)).toFixed(0)} ms`);
  const [node = 0, small = 0, medium = 0, large = 0, c = 0] = commands.map(({ times }) => median(times));

  const json = measureCommand(['check', full, '--json']);
  const hard = measureCommand(['check', pairOf(HARD_BOARD, Array.from({ length: 490_000 }, hardWord))]);
  console.log(`check --json, 500,000 words: ${(1000 * json.seconds).toFixed(0)} ms`);
  console.log(`check, 490,000 hard words: ${(1000 * hard.seconds).toFixed(0)} ms`);
  target('the sample / node -e 0', small / node, { atMost: 4 });
  target('500,000 words, net / C', (large - node) / c, { atMost: 2 });
  target('500,000 words / 50,000 words, both net', (large - node) / (medium - node), { atMost: 10 });
  target('peak MB, 500,000 words', measureCommand(['check', full]).megabytes, { atMost: 300 });
  target('peak MB, 500,000 words as JSON', json.megabytes, { atMost: 300 });
}
