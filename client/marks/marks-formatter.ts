import { folded } from '../../assignment/spelling.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { fillGradebook, readGradebook } from '../../marking/lms/gradebook/fill-gradebook.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { type ReadableFile, readInstructorsFile } from '../../pipeline/exam/files/readable-file.ts';
import { indentedJson } from '../../views/columns.ts';
import { classPage } from '../../views/html/marks/class-page.ts';
import { jsonLines } from '../../views/json-lines.ts';
import { marksJunit } from '../../views/junit/marks-junit.ts';
import { findingsText, type Reader, readers } from '../../views/marks/findings/findings-text.ts';
import { marksCsv, marksTable, studentMarks } from '../../views/marks/format-marks.ts';
import { importFile } from '../../views/marks/import-file.ts';
import { info, warning } from '../../views/notice.ts';
import { pageAssets } from '../assets.ts';
import { checkAboveZero, checkChoice } from '../check-options.ts';
import { asFile } from '../disk/read-file.ts';
import { type MarkFormatOptions, markFormats } from '../options.ts';
import { reporterFor } from '../reporter.ts';

/**
 * A function that gives a marked run as the command prints it. The options are checked and the gradebook is read now,
 * so that a slip shows before a class is marked.
 */
export function marksFormatter(options: MarkFormatOptions = {}): (run: MarkedRun) => string {
  const { format = 'table', gradebook, points, findingsFor } = options;
  checkChoice('format', format, markFormats);
  checkAboveZero('points', points);
  checkAboveZero('width', options.width);
  checkChoice('findingsFor', findingsFor, readers);
  if (findingsFor !== undefined) refuseWhatIsForAClass(options);
  const isImport = format === 'canvas' || format === 'moodle';
  if (gradebook !== undefined) {
    if (isImport || format === 'table') return gradebookFiller(asFile(gradebook), options);
    throw new GraderError('usage', `--gradebook prints the gradebook, so it cannot go with --format ${format}.`);
  }
  if (options.assignment !== undefined && format !== 'canvas') {
    reporterFor(options).tell(warning('--assignment has no effect without --gradebook or --format canvas.'));
  }
  if (isImport) {
    return (run) => {
      const { text, notices } = importFile(run, format, options);
      reporterFor(options).closeWith(...notices);
      return text;
    };
  }
  if (points !== undefined) throw new GraderError('usage', '--points needs --gradebook, or --format canvas or moodle.');
  if (format === 'json') return (run) => indentedJson(studentMarks(run));
  if (format === 'jsonl') return (run) => jsonLines(studentMarks(run));
  if (format === 'junit') return marksJunit;
  if (format === 'html') return (run) => classPage(run, pageAssets());
  if (format === 'csv') return marksCsv;
  return findingsFor === undefined ? (run) => marksTable(run, options.width) : findingsFormatter(findingsFor);
}

function findingsFormatter(reader: Reader): (run: MarkedRun) => string {
  return (run) => run.students.map((student) => findingsText(run, student, reader)).join('\n');
}

/** A class page of one would give false pass rates, and a gradebook would say that everyone else handed in nothing. */
function refuseWhatIsForAClass({ format, gradebook }: MarkFormatOptions): void {
  if (format === 'html') {
    throw new GraderError(
      'usage',
      "--format html is the page of a whole class. For one student's page, use --feedback.",
    );
  }
  if (gradebook === undefined && format !== 'canvas' && format !== 'moodle') return;
  const option = gradebook === undefined ? `--format ${format}` : '--gradebook';
  throw new GraderError('usage', `${option} is for a whole class, not for one student. Use marks, without --student.`);
}

export function gradebookFiller(source: ReadableFile, options: MarkFormatOptions): (run: MarkedRun) => string {
  const file = source.path;
  const gradebook = readGradebook(readInstructorsFile(source), file, options);
  const reporter = reporterFor(options);
  const { format = 'table', assignment } = options;
  const title = gradebook.sheet.header[gradebook.column] ?? '';
  if (format !== 'table' && format !== gradebook.system) {
    reporter.tell(warning(`--format ${format} has no effect, since ${file} is from ${gradebook.system}.`));
  }
  if (gradebook.system === 'moodle' && assignment !== undefined && folded(assignment) !== folded(title)) {
    reporter.tell(warning(`--assignment has no effect, since a Moodle worksheet holds one assignment.`));
  }
  return (run) => {
    const { csv, warnings, notes } = fillGradebook(gradebook, run.students);
    const filledIn = `Filled in "${title}", out of ${gradebook.points}.`;
    reporter.closeWith(info(filledIn), ...notes.map(info), ...warnings.map(warning));
    return csv;
  };
}
