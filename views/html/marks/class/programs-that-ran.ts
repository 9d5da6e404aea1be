import { plural } from '../../../../engine/wording.ts';
import type { MarkedStudent } from '../../../../marking/marks/marked-run.ts';
import { isMarkedAsMended } from '../../../../marking/marks/mending-text.ts';
import { figure } from '../../figures.ts';

/** Whom a rate is taken over: `40 programs that ran, 3 of them after mending`. */
export function programsThatRan(whoRan: readonly MarkedStudent[]): string {
  const all = `${plural(whoRan.length, 'program')} that ran`;
  const mended = whoRan.filter(isMarkedAsMended).length;
  return mended === 0 ? all : `${all}, ${figure(mended)} of them after mending`;
}
