// The command line checks these as it parses. A program in plain JavaScript has nothing else to tell it.
import { GraderError } from '../engine/grader-error.ts';
import { oneOf } from '../engine/wording.ts';

export function checkChoice(option: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new GraderError('usage', `The option ${option} must be ${oneOf(choices)}, not "${value}".`);
}

export function checkAboveZero(option: string, value: number | undefined): void {
  if (value === undefined || value > 0) return;
  throw new GraderError('usage', `The option ${option} must be a number above 0, not "${value}".`);
}
