import { GraderError } from '../../engine/grader-error.ts';
import { fillGradebook, readGradebook } from '../../marking/lms/gradebook/fill-gradebook.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { indentedJson } from '../../views/columns.ts';
import { classPage } from '../../views/html/marks/class-page.ts';
import { marksCsv, marksTable, studentMarks } from '../../views/marks/format-marks.ts';
import { importFile } from '../../views/marks/import-file.ts';
import { info } from '../../views/notice.ts';
import { pageAssets } from '../assets.ts';
import { checkAboveZero, checkChoice } from '../check-options.ts';
import { readInstructorsFile } from '../disk/read-file.ts';
import { type MarkFormatOptions, markFormats } from '../options.ts';
import { reporterFor } from '../reporter.ts';

/**
 * A function that gives a marked run as the command prints it. The options are checked and the gradebook is read now,
 * so that a slip shows before a class is marked.
 */
export function marksFormatter(options: MarkFormatOptions = {}): (run: MarkedRun) => string {
  const { format = 'table', gradebook, points } = options;
  checkChoice('format', format, markFormats);
  checkAboveZero('points', points);
  const isImport = format === 'canvas' || format === 'moodle';
  if (gradebook !== undefined) {
    if (isImport || format === 'table') return gradebookFiller(gradebook, options);
    throw new GraderError('usage', `--gradebook prints the gradebook, so it cannot go with --format ${format}.`);
  }
  if (isImport) {
    return (run) => {
      const { text, notices } = importFile(run, format, options);
      reporterFor(options).tell(...notices);
      return text;
    };
  }
  if (points !== undefined) throw new GraderError('usage', '--points needs --gradebook, or --format canvas or moodle.');
  if (format === 'json') return (run) => indentedJson(studentMarks(run));
  if (format === 'html') return (run) => classPage(run, pageAssets());
  return format === 'csv' ? marksCsv : marksTable;
}

function gradebookFiller(file: string, options: MarkFormatOptions): (run: MarkedRun) => string {
  const gradebook = readGradebook(readInstructorsFile(file), file, options);
  return (run) => {
    const { csv, notes } = fillGradebook(gradebook, run.students);
    const filledIn = `Filled in "${gradebook.sheet.header[gradebook.column]}", out of ${gradebook.points}.`;
    reporterFor(options).closeWith(info(filledIn), ...notes.map(info));
    return csv;
  };
}
