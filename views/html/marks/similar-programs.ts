import type { MarkedRun } from '../../../marking/marks/marked-run.ts';
import type { Content } from '../html.ts';

/** The class page's pairs of similar programs, side by side. */
export function similarPrograms(_run: MarkedRun): Content {
  return false;
}
