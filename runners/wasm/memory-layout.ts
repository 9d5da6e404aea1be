// The linker lays memory out as: nothing, constants, variables, the stack growing down, the heap.
import { MiB } from '../sandbox.ts';

/** As on Linux, the lowest addresses belong to nothing. */
export const firstReadable = 65536;

const stackBytes = 8 * MiB;

/** What the linker exports so that the sandbox can find its way about. */
export const landmarks = {
  /** `argv`, which wasm-support.c makes the first variable. */
  firstVariable: '__boggle_argv',
  stackPointer: '__stack_pointer',
  stackEnd: '__stack_low',
} as const;

/** A function that only a build which is watched for hints exports. It says where the program was. */
export const afterCrash = '__boggle_died';

export const layoutFlags: readonly string[] = [
  '--no-stack-first',
  `--global-base=${firstReadable}`,
  '-z',
  `stack-size=${stackBytes}`,
  ...['exit', 'fflush', ...Object.values(landmarks)].map((name) => `--export=${name}`),
];
