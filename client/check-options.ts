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

/** Checks arguments that must be there, given by name. */
export function checkTexts(named: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(named)) {
    if (typeof value !== 'string') throw new GraderError('usage', `Give the ${name}, as a string.`);
  }
}

const typeOfOption: Readonly<Record<string, 'string' | 'number' | 'boolean' | 'function'>> = {
  run: 'string',
  student: 'string',
  config: 'string',
  preset: 'string',
  prefix: 'string',
  overrides: 'string',
  pattern: 'string',
  feedback: 'string',
  timeout: 'number',
  top: 'number',
  expect: 'number',
  casesFrom: 'string',
  dryRun: 'boolean',
  wait: 'boolean',
  qIsQu: 'boolean',
  late: 'boolean',
  remote: 'boolean',
  marking: 'boolean',
  sandbox: 'boolean',
  hints: 'boolean',
  hideCases: 'boolean',
  hideFixes: 'boolean',
  confirm: 'function',
  onStep: 'function',
  onNotice: 'function',
  onProgress: 'function',
};

/** `failOn` is a string or a list, and is checked where it is read. */
const knownOptions = [...Object.keys(typeOfOption), 'failOn'];

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

/**
 * What holds for every method's options. One object may serve several methods, so an unknown option is let through,
 * unless it is a known one spelt another way: `dryrun` must not store a run.
 */
export function checkOptions(options: object): void {
  if (typeof options !== 'object') throw new GraderError('usage', 'Give the options as an object.');
  for (const [given, value] of Object.entries(options)) {
    const meant = knownOptions.find((name) => lettersOf(name) === lettersOf(given));
    if (meant === undefined || value === undefined) continue;
    if (meant !== given) throw new GraderError('usage', `There is no option ${given}. Did you mean ${meant}?`);
    const type = typeOfOption[meant];
    if (type === undefined) continue;
    if (typeof value !== type) throw new GraderError('usage', `The option ${given} must be a ${type}.`);
    if (type === 'number') checkAboveZero(given, value);
  }
}
