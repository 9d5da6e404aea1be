// What one invocation of the runner function carries each way, and how much it can hold.
import { MiB } from '../../sandbox.ts';
import type { TaskName } from '../workers.ts';

export interface RunnerRequest {
  readonly task: TaskName;
  /** The task's input, packed. */
  readonly input: string;
  /** Only for `execute`: its `given`, packed apart, so that a dictionary is compressed just once. */
  readonly given?: string;
  /** For how long the task may compute. */
  readonly seconds: number;
}

export interface RunnerAnswer {
  /** Packed. Absent where the task was stopped for computing too long. */
  readonly result?: string;
}

/** Lambda's limit on a request, and on an answer. */
const PAYLOAD_BYTES = 6 * MiB;

/** A payload is all ASCII, so its length is its size. */
export const fits = (payload: string): boolean => payload.length <= PAYLOAD_BYTES;

export const inMiB = (bytes: number): string => `${(bytes / MiB).toFixed(1)} MiB`;

export function tooLarge(what: string, payload: string): Error {
  const sizes = `it takes ${inMiB(payload.length)} when packed, and an invocation carries ${inMiB(PAYLOAD_BYTES)}`;
  return new Error(`${what} is too large for the runner function: ${sizes}. Run mark --stack from a machine instead.`);
}

/** The function has 150 seconds. The rest is for starting, and for packing the answer. */
export const LONGEST_TASK_SECONDS = 140;

/** After this much, the function answers with the attempts that it has, and is asked for the rest. */
export const executeBudget: { readonly seconds: number; readonly printedBytes: number } = {
  seconds: 30,
  printedBytes: 4 * MiB,
};
