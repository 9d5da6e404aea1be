import type { Override } from '../../../../marking/marks/overrides/override.ts';
import type { OverrideLine } from '../../../../marking/marks/overrides/read-overrides.ts';

export type Appeal = Pick<OverrideLine, 'student' | 'overrides' | 'withdrawal'>;

const quoted = (cell: string): string => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** An overrides.csv that is read back as these very lines. */
export function overridesFile(appeals: readonly Appeal[]): string {
  const rows = [['student', 'mark', 'waive', 'adjust', 'deadline', 'reason'], ...appeals.map(cellsOf)];
  return rows.map((cells) => `${cells.map(quoted).join(',')}\n`).join('');
}

function cellsOf({ student, overrides, withdrawal = '' }: Appeal): string[] {
  const [first] = overrides;
  if (!first) return [student, 'none', '', '', '', withdrawal];
  const column = (valueIn: (override: Override) => string | number | false): string =>
    overrides
      .map(valueIn)
      .filter((value) => value !== false)
      .join(' ');
  return [
    student,
    column((each) => 'mark' in each && each.mark),
    column((each) => 'waive' in each && each.waive),
    column((each) => 'adjust' in each && each.adjust),
    column((each) => 'deadline' in each && each.deadline),
    first.reason,
  ];
}
