import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { plural } from '../../engine/wording.ts';
import { feedbackFiles } from '../../marking/lms/gradebook/feedback-name.ts';
import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import { feedbackPage } from '../../views/html/marks/feedback-page.ts';
import { info, warning } from '../../views/notice.ts';
import { pageAssets } from '../assets.ts';
import { writing } from '../disk/file-errors.ts';
import { writeWhole } from '../disk/write-whole.ts';
import type { Reporter } from '../reporter.ts';

interface Pages {
  readonly folder: string;
  readonly hideCases?: boolean;
  /** Only this student's page, under the name that it has among the whole class's. */
  readonly only?: string;
}

export async function writeFeedback(
  run: MarkedRun,
  { folder, hideCases, only }: Pages,
  reporter: Reporter,
): Promise<void> {
  await writing(folder, () => mkdir(folder, { recursive: true }));
  const pages = (await readdir(folder)).filter((name) => name.endsWith('.html'));
  const older = new Set(pages.map((name) => name.normalize()));
  const assets = pageAssets();
  let written = 0;
  for (const [name, student] of feedbackFiles(run.students)) {
    older.delete(name.normalize());
    if (only !== undefined && student.student !== only) continue;
    await writeWhole(join(folder, name), [feedbackPage(run, student, assets, { hideCases })]);
    written++;
  }
  reporter.tell(info(`Wrote ${plural(written, 'feedback page')} to ${folder}.`));
  if (older.size > 0 && only === undefined) {
    const names = [...older].join(', ');
    reporter.tell(warning(`${folder} also holds older pages. Remove them before handing it out: ${names}`));
  }
}
