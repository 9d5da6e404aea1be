import type { Pair, Runner } from '../marking/runner.ts';

/** Where programs run. The toolchain works in the same place, so `close` ends the compiler too. */
export type Sandbox = Pick<Runner, 'run' | 'close'>;

/** All that a program finds in its folder, by name. */
export const filesOfPair = ({ board, words }: Pair): Record<string, Uint8Array> => ({
  'board.txt': Buffer.from(board),
  'words.txt': Buffer.from(words),
});

export const KiB = 1024;
export const MiB: number = 1024 * KiB;
