import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { plural } from '../../engine/wording.ts';
import { feedbackName } from '../../marking/lms/gradebook/feedback-name.ts';
import type { MarkedRun, MarkedStudent } from '../../marking/marks/marked-run.ts';
import { claimName } from '../../marking/names.ts';
import { feedbackPage } from '../../views/html/marks/feedback-page.ts';
import { info, warning } from '../../views/notice.ts';
import { pageAssets } from '../assets.ts';
import { writing } from '../disk/file-errors.ts';
import { writeWhole } from '../disk/write-whole.ts';
import type { Reporter } from '../reporter.ts';

export async function writeFeedback(
  run: MarkedRun,
  folder: string,
  hideCases: boolean,
  reporter: Reporter,
): Promise<void> {
  await writing(folder, () => mkdir(folder, { recursive: true }));
  const pages = (await readdir(folder)).filter((name) => name.endsWith('.html'));
  const older = new Set(pages.map((name) => name.normalize()));
  const assets = pageAssets();
  for (const { name, student } of pagesOf(run)) {
    older.delete(name.normalize());
    await writeWhole(join(folder, name), [feedbackPage(run, student, assets, { hideCases })]);
  }
  reporter.tell(info(`Wrote ${plural(run.students.length, 'feedback page')} to ${folder}.`));
  if (older.size > 0) {
    const names = [...older].join(', ');
    reporter.tell(warning(`${folder} also holds older pages. Remove them before handing it out: ${names}`));
  }
}

/** One student's page, under the name that it has among the whole class's. The other pages stay as they are. */
export async function writeFeedbackFor(
  displayName: string,
  run: MarkedRun,
  folder: string,
  hideCases: boolean,
  reporter: Reporter,
): Promise<void> {
  await writing(folder, () => mkdir(folder, { recursive: true }));
  for (const { name, student } of pagesOf(run).filter((page) => page.student.student === displayName)) {
    const file = join(folder, name);
    await writeWhole(file, [feedbackPage(run, student, pageAssets(), { hideCases })]);
    reporter.tell(info(`Wrote ${file}.`));
  }
}

function pagesOf({ students }: MarkedRun): { name: string; student: MarkedStudent }[] {
  const taken = new Set<string>();
  return students.map((student) => ({ name: `${claimName(feedbackName(student), taken)}.html`, student }));
}
