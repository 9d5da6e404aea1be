import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { warn } from '../../cli/print.ts';
import { plural } from '../../engine/wording.ts';
import type { MarkedRun, MarkedStudent } from '../../marking/marks/marked-run.ts';
import { claimName, safeName } from '../../marking/names.ts';
import { feedbackPage } from '../../views/html/marks/feedback-page.ts';
import { pageAssets } from '../assets.ts';

/** Canvas and Moodle hand a re-uploaded file to the student whose ids are in its name. */
const stemOf = ({ lms, student }: MarkedStudent): string =>
  lms.prefix === undefined ? safeName(student) : safeName(`${lms.prefix}_feedback`, 240);

export async function writeFeedback(run: MarkedRun, folder: string, hideCases: boolean): Promise<void> {
  await mkdir(folder, { recursive: true });
  const others = new Set(
    (await readdir(folder)).filter((name) => name.endsWith('.html')).map((name) => name.normalize()),
  );
  const taken = new Set<string>();
  for (const student of run.students) {
    const name = `${claimName(stemOf(student), taken)}.html`;
    others.delete(name);
    await writeFile(join(folder, name), feedbackPage(run, student, pageAssets(), { hideCases }));
  }
  warn(`Wrote ${plural(run.students.length, 'feedback page')} to ${folder}.`);
  if (others.size > 0) {
    warn(`warning: ${folder} also holds older pages. Remove them before handing it out: ${[...others].join(', ')}`);
  }
}
