// The options that `mark` and `marks` share, for everything that comes out of a marked run.

import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { formatOption, outOption } from '../../cli/options.ts';
import { pointsOption } from '../../cli/points-option.ts';
import { print, warn } from '../../cli/print.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { fillGradebook, readGradebook } from '../../marking/lms/gradebook/fill-gradebook.ts';
import type { GradebookOptions } from '../../marking/lms/gradebook/gradebook.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { formats } from '../../views/marks/format-marks.ts';
import { summaryOf } from '../../views/marks/summary.ts';
import { readText } from './read-text.ts';
import { writeFeedback } from './write-feedback.ts';

export interface HandBackOptions extends GradebookOptions {
  readonly format: keyof typeof formats;
  readonly gradebook?: string;
  readonly feedback?: string;
  readonly hideCases?: boolean;
  readonly out?: string;
}

export function addHandBackOptions(command: Command): Command {
  return command
    .addOption(formatOption(Object.keys(formats)))
    .option('--gradebook <file>', 'print your Canvas export or Moodle worksheet, filled in')
    .option('--assignment <name>', "the assignment's column in a Canvas gradebook")
    .addOption(pointsOption("what the assignment is out of (default: the gradebook's, or 100)"))
    .option('--feedback <dir>', 'write a page for each student')
    .option('--hide-cases', 'keep the cases out of the feedback pages')
    .addOption(outOption());
}

/** Checks the options and reads the gradebook now, so that a slip shows before a class is marked. */
export function prepareHandBack(options: HandBackOptions): (run: MarkedRun) => Promise<void> {
  const { format, feedback, out } = options;
  const isImport = format === 'canvas' || format === 'moodle';
  if (options.hideCases && feedback === undefined)
    throw new GraderError('usage', '--hide-cases only applies to --feedback.');
  if (options.points !== undefined && !isImport && options.gradebook === undefined)
    throw new GraderError('usage', '--points needs --gradebook, or --format canvas or moodle.');
  if (options.gradebook !== undefined && !isImport && format !== 'table') {
    throw new GraderError('usage', `--gradebook prints the gradebook, so it cannot go with --format ${format}.`);
  }
  if (options.gradebook !== undefined && out !== undefined && isSameFile(options.gradebook, out)) {
    throw new GraderError(
      'usage',
      `--out would overwrite your own gradebook, ${options.gradebook}. Give another name.`,
    );
  }
  const gradebook =
    options.gradebook === undefined
      ? undefined
      : readGradebook(readText(options.gradebook), options.gradebook, options);

  return async (run) => {
    if (feedback !== undefined) await writeFeedback(run, feedback, options.hideCases ?? false);
    const filled = gradebook && fillGradebook(gradebook, run.students);
    await print(filled?.csv ?? formats[format](run, options), out);
    if (gradebook) warn(`Filled in "${gradebook.sheet.header[gradebook.column]}", out of ${gradebook.points}.`);
    for (const line of [...(filled?.notes ?? []), ...summaryOf(run)]) warn(line);
    if (run.students.some(({ status }) => status === 'error')) process.exitCode = 1;
  };
}

function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}
