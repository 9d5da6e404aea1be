import { type Command, InvalidArgumentError, Option } from 'commander';
import { presetNames } from '../assignment/course.ts';
import { type Notice, warning } from '../views/notice.ts';

export interface Out {
  readonly out?: string;
}

export const outOption = (): Option => new Option('--out <file>', 'write the results to a file');

export function unusedWithoutWaiting({ out, format }: Out & { readonly format?: string }): Notice[] {
  if (out === undefined && format === 'table') return [];
  return [warning('--no-wait prints no results, so --out and --format have no effect.')];
}

export const formatOption = (formats: readonly string[]): Option =>
  new Option('--format <format>', 'how to print the results').choices(formats).default(formats[0]);

/** The client reads the conditions, before it does any work. */
export function failOnOption(measure: 'score' | 'mark'): Option {
  return new Option(
    '--fail-on <conditions>',
    `exit with 1 on any of: wrong (an output does not match), changed (from what the run held), below:N (a ${measure})`,
  ).argParser((text, earlier: readonly string[] = []) => [...earlier, text]);
}

/** A parser for an option's value. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same cases (default: a random one)').argParser(wholeNumber(0));

export function pointsOption(description: string): Option {
  return new Option('--points <number>', description).argParser((text) => {
    if (/^\d{1,6}(\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
    throw new InvalidArgumentError('It must be a number above 0.');
  });
}

export const presetOption = (): Option => new Option('--preset <name>', 'a built-in course').choices(presetNames);

/** Adds --config and --preset. */
export function addCourseOptions(command: Command): Command {
  return command
    .option('--config <file>', "the course's rules and wording (default: the folder's assignment.yaml)")
    .addOption(presetOption());
}
