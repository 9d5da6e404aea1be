import { plural } from '../../engine/wording.ts';
import type { Row } from '../../pipeline/row.ts';
import { failure, type Notice } from '../../views/notice.ts';

/** An error if any of these rows is not graded. */
export function notGraded(rows: readonly Row[]): Notice[] {
  const ungraded = rows.filter(({ status }) => status !== 'graded');
  const [first] = ungraded;
  if (!first) return [];
  return [failure(`Not graded: ${plural(ungraded.length, 'submission')}, such as ${first.path} (${first.status}).`)];
}
