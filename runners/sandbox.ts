import type { Runner } from '../marking/runner.ts';

/** Where programs run. The toolchain works in the same place, so `close` ends the compiler too. */
export type Sandbox = Pick<Runner, 'run' | 'close'>;

export const KiB = 1024;
export const MiB: number = 1024 * KiB;
