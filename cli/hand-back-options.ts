// The options that `mark` and `marks` share, for everything that comes out of a marked run.
import { statSync } from 'node:fs';
import type { Command } from 'commander';
import type { StoreLocation } from '../client/connection.ts';
import { marksFormatter } from '../client/marks/marks-formatter.ts';
import { type FeedbackOptions, type MarkFormatOptions, markFormats } from '../client/options.ts';
import { GraderError } from '../engine/grader-error.ts';
import type { MarkedRun } from '../marking/marks/marked-run.ts';
import { formatOption, type Out, outOption, pointsOption } from './options.ts';
import type { Terminal } from './terminal.ts';

export interface HandBackOptions extends StoreLocation, FeedbackOptions, MarkFormatOptions, Out {}

export function addHandBackOptions(command: Command): Command {
  return command
    .addOption(formatOption(markFormats))
    .option('--gradebook <file>', 'print your Canvas export or Moodle worksheet, filled in')
    .option('--assignment <name>', "the assignment's column in a Canvas gradebook")
    .addOption(pointsOption("what the assignment is out of (default: the gradebook's, or 100)"))
    .option('--feedback <dir>', 'write a page for each student')
    .option('--hide-cases', "keep the cases out of the feedback pages, and out of one student's findings")
    .option('--hide-fixes', "give the line of a fix but not the edit, in feedback pages and one student's findings")
    .addOption(outOption());
}

/** Call it first: it checks the options and reads the gradebook, so that a slip shows before a class is marked. */
export function marksPrinter(options: HandBackOptions, terminal: Terminal): (run: MarkedRun) => Promise<void> {
  const { gradebook, out } = options;
  if (gradebook !== undefined && out !== undefined && isSameFile(gradebook, out)) {
    throw new GraderError('usage', `--out would overwrite your own gradebook, ${gradebook}. Give another name.`);
  }
  const width = out === undefined ? terminal.width : undefined;
  const format = marksFormatter({ ...options, width, ...terminal.reporting });
  return (run) => terminal.print(format(run), out);
}

function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}
