import { didYouMean, folded } from '../../assignment/spelling.ts';
import { oneOf } from '../../engine/wording.ts';
import { groupBy } from '../names.ts';
import { withDisplayNames } from './display-names.ts';
import { type Override, overrideText } from './override.ts';
import type { OverrideLine } from './read-overrides.ts';
import type { StudentRecord } from './student-record.ts';

export interface Overridden {
  readonly records: StudentRecord[];
  /** The folders of the students whose lines were applied. */
  readonly folders: string[];
  /** Why each of the other lines was not. */
  readonly refused: string[];
  readonly notes: string[];
}

type Students = readonly { readonly displayName: string; readonly record: StudentRecord }[];

/** The lines replace the overrides of the students that they name. Everyone else keeps theirs. */
export function applyOverrides(records: readonly StudentRecord[], lines: readonly OverrideLine[]): Overridden {
  const students = withDisplayNames(records);
  const result: Overridden = { records: [], folders: [], refused: [], notes: [] };

  const placed: { displayName: string; line: OverrideLine }[] = [];
  for (const line of lines) {
    const found = studentsCalled(line.student, students);
    const [only, rival] = found;
    if (only !== undefined && rival === undefined) placed.push({ displayName: only, line });
    else result.refused.push(`${line.where}: ${whyNotPlaced(line.student, found, students)} The line was not applied.`);
  }

  const linesByStudent = groupBy(placed, ({ displayName }) => displayName);
  for (const { displayName, record } of students) {
    const own = linesByStudent.get(displayName)?.map(({ line }) => line) ?? [];
    const [, secondMark] = own.filter(({ overrides }) => overrides.some((override) => 'mark' in override));
    if (secondMark) {
      result.refused.push(`${secondMark.where}: a second mark for ${displayName}. Neither was applied.`);
      result.records.push(record);
    } else if (own.length > 0) {
      const overrides = own.flatMap((line) => line.overrides).map((override) => asStored(override, record));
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

/** An override that is stored already stays as it is, with any fields that a later release gave it. */
function asStored(override: Override, record: StudentRecord): Override {
  const saying = (each: Override): string => `${overrideText(each)} ${each.reason}`;
  return record.overrides.find((stored) => saying(stored) === saying(override)) ?? override;
}

/** The display names of everyone whom `name` could mean. The exact one from the table means nobody else. */
function studentsCalled(name: string, students: Students): string[] {
  if (students.some(({ displayName }) => displayName === name)) return [name];
  return students
    .filter(({ displayName, record }) => [displayName, record.name, record.lms.id].map(folded).includes(folded(name)))
    .map(({ displayName }) => displayName);
}

function whyNotPlaced(name: string, found: readonly string[], students: Students): string {
  if (found.length > 1) return `"${name}" could be ${oneOf(found.map((each) => `"${each}"`))}.`;
  const names = students.map(({ displayName }) => displayName);
  return `nobody in this run is called "${name}".${didYouMean(name, names)}`;
}
