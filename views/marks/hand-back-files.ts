// Everything that is handed back for a class, as `marks` would write each file.
import { feedbackFiles } from '../../marking/lms/gradebook/feedback-name.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { indentedJson } from '../columns.ts';
import { classPage } from '../html/marks/class-page.ts';
import { feedbackPage } from '../html/marks/feedback-page.ts';
import type { PageAssets } from '../html/shell.ts';
import { marksCsv, studentMarks } from './format-marks.ts';

/** By name, a function that draws the file. */
export function handBackFiles(run: MarkedRun, assets: PageAssets): Map<string, () => string> {
  const files = new Map<string, () => string>();
  for (const [name, student] of feedbackFiles(run.students)) {
    files.set(`feedback/${name}`, () => feedbackPage(run, student, assets, {}));
  }
  files.set('class.html', () => classPage(run, assets));
  files.set('marks.csv', () => marksCsv(run));
  files.set('marks.json', () => indentedJson(studentMarks(run)));
  return files;
}
