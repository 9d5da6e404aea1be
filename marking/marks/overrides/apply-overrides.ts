import { groupBy } from '../../names.ts';
import { withDisplayNames } from '../display-names.ts';
import { studentsCalled, whyNotOneStudent } from '../find-student.ts';
import type { StudentRecord } from '../student-record.ts';
import { type Override, saying } from './override.ts';
import { MARK_WITH_ADJUST } from './override-cells.ts';
import type { OverrideLine } from './read-overrides.ts';

export interface Overridden {
  readonly records: StudentRecord[];
  /** The folders of the students whose lines were applied. */
  readonly folders: string[];
  /** Why each of the other lines was not. */
  readonly refused: string[];
  readonly notes: string[];
}

/** The lines replace the overrides of the students that they name. Everyone else keeps theirs. */
export function applyOverrides(records: readonly StudentRecord[], lines: readonly OverrideLine[]): Overridden {
  const students = withDisplayNames(records);
  const result: Overridden = { records: [], folders: [], refused: [], notes: [] };

  const placed: { displayName: string; line: OverrideLine }[] = [];
  for (const line of lines) {
    result.notes.push(...(line.warnings ?? []));
    const [only, rival] = studentsCalled(line.student, students);
    if (only && !rival) placed.push({ displayName: only.displayName, line });
    else result.refused.push(`${line.where}: ${whyNotOneStudent(line.student, students)} The line was not applied.`);
  }

  const linesByStudent = groupBy(placed, ({ displayName }) => displayName);
  for (const { displayName, record } of students) {
    const own = linesByStudent.get(displayName)?.map(({ line }) => line) ?? [];
    const conflict = conflictAmong(own, displayName);
    if (conflict) {
      result.refused.push(`${conflict} None of this student's lines was applied.`);
      result.records.push(record);
    } else if (own.length > 0) {
      const overrides = own.flatMap((line) => asStored(line, record));
      result.folders.push(record.folder);
      result.records.push({ ...record, overrides });
    } else {
      if (record.overrides.length > 0) {
        result.notes.push(
          `${displayName} keeps an override that the file no longer lists. A mark of "none" withdraws it.`,
        );
      }
      result.records.push(record);
    }
  }
  return result;
}

/** Where one of a student's lines contradicts an earlier one, and how. */
function conflictAmong(lines: readonly OverrideLine[], student: string): string | undefined {
  const earlier: Override[] = [];
  for (const { where, overrides } of lines) {
    for (const override of overrides) {
      const why = earlier.map((other) => whyNotBoth(other, override, student)).find((each) => each !== undefined);
      if (why) return `${where}: ${why}`;
      earlier.push(override);
    }
  }
  return undefined;
}

function whyNotBoth(first: Override, second: Override, student: string): string | undefined {
  if ('mark' in first && 'mark' in second) return `a second mark for ${student}.`;
  if ('deadline' in first && 'deadline' in second) return `a second deadline for ${student}.`;
  if (('mark' in first && 'adjust' in second) || ('adjust' in first && 'mark' in second)) {
    return `both a mark and an adjustment for ${student}. ${MARK_WITH_ADJUST}`;
  }
  if ('adjust' in first && saying(first) === saying(second)) {
    return `the same adjustment twice for ${student}. If both should count, give them different reasons.`;
  }
  return undefined;
}

/**
 * A line that is stored already stays as it is: for the program that it was made for, and with any fields that a later
 * release gave it. A line that has changed is for the present program.
 */
function asStored({ overrides }: OverrideLine, record: StudentRecord): readonly Override[] {
  const stored = overrides.flatMap(
    (override) => record.overrides.find((each) => saying(each) === saying(override)) ?? [],
  );
  return stored.length === overrides.length ? stored : overrides;
}
