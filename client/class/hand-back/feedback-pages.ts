// The pages that `--feedback` writes, for whoever has no folder to put them in.
import type { Readable } from 'node:stream';
import { feedbackFiles } from '../../../marking/lms/gradebook/feedback-name.ts';
import type { Named } from '../../../marking/marks/find-student.ts';
import type { MarkedRun } from '../../../marking/marks/marked-run.ts';
import { withoutFixes } from '../../../marking/marks/without-fixes.ts';
import { feedbackPage } from '../../../views/html/marks/feedback-page.ts';
import { pageAssets } from '../../assets.ts';
import { onlyStudentCalled } from '../../marks/hand-back.ts';
import { zipStream } from '../../marks/remote/zip-of.ts';
import type { FeedbackOptions } from '../../options.ts';

export type Hidden = Pick<FeedbackOptions, 'hideCases' | 'hideFixes'>;

interface Page extends Named {
  readonly file: string;
  draw(): string;
}

function pagesOf(run: MarkedRun, { hideCases, hideFixes }: Hidden): Page[] {
  const shown = hideFixes ? withoutFixes(run) : run;
  const assets = pageAssets();
  return Array.from(feedbackFiles(shown.students), ([file, student]) => ({
    file,
    displayName: student.student,
    record: { name: student.student, lms: student.lms },
    draw: (): string => feedbackPage(shown, student, assets, { hideCases }),
  }));
}

/** The pages lie at the top of the zip, where Canvas's and Moodle's re-upload look for them. */
export function feedbackZip(run: MarkedRun, hidden: Hidden): Readable {
  return zipStream(pagesOf(run, hidden).map(({ file, draw }) => [file, draw]));
}

/** `run` is the whole class, since the file's name depends on the others'. */
export function feedbackOf(run: MarkedRun, student: string, hidden: Hidden): { file: string; page: string } {
  const { file, draw } = onlyStudentCalled(student, pagesOf(run, hidden));
  return { file, page: draw() };
}
