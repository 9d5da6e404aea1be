import { GraderError } from '../../../engine/grader-error.ts';
import { quotePath } from '../../../engine/wording.ts';

const MOST_NAMES_SHOWN = 8;

/** Indented, one to a line. */
export function listOfNames(paths: readonly string[]): string {
  const all = [...new Set(paths)];
  const lines = all.slice(0, MOST_NAMES_SHOWN).map(quotePath);
  if (all.length > lines.length) lines.push(`and ${all.length - lines.length} more`);
  return lines.map((line) => `  ${line}`).join('\n');
}

/** Refuses a download whose names could be read wrongly. `wayThrough` says what else the instructor can do. */
export function unknownLayout(cause: string, seen: readonly string[], wayThrough = ''): GraderError {
  const lines = [
    `Cannot tell whose work is whose in this download, so nobody was marked. ${cause}`,
    listOfNames(seen),
    `${wayThrough ? `${wayThrough} Or say` : 'Say'} how the names are made, as in --pattern '{student}_{attempt}_{file}'.`,
  ];
  return new GraderError('bad-input', lines.join('\n'));
}
