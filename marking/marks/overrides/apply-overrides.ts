import { groupBy } from '../../names.ts';
import { holds } from '../decisions/change.ts';
import { notesOnUnappliedLines, overridesOfTheFile, withLines } from '../decisions/file-lines.ts';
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

export interface PlacedLines {
  /** It leaves out the students whose lines contradict each other. */
  readonly linesOf: ReadonlyMap<StudentRecord, readonly OverrideLine[]>;
  readonly contradicted: ReadonlySet<StudentRecord>;
  readonly refused: string[];
}

export function placeLines(records: readonly StudentRecord[], lines: readonly OverrideLine[]): PlacedLines {
  const students = withDisplayNames(records);
  const refused: string[] = [];
  const placed: { displayName: string; line: OverrideLine }[] = [];
  for (const line of lines) {
    const [only, rival] = studentsCalled(line.student, students);
    if (only && !rival) placed.push({ displayName: only.displayName, line });
    else refused.push(`${line.where}: ${whyNotOneStudent(line.student, students)} The line was not applied.`);
  }

  const linesByStudent = groupBy(placed, ({ displayName }) => displayName);
  const linesOf = new Map<StudentRecord, OverrideLine[]>();
  const contradicted = new Set<StudentRecord>();
  for (const { displayName, record } of students) {
    const own = linesByStudent.get(displayName)?.map(({ line }) => line) ?? [];
    const conflict = conflictAmong(own, displayName);
    if (conflict) {
      refused.push(`${conflict} None of this student's lines was applied.`);
      contradicted.add(record);
    } else if (own.length > 0) {
      linesOf.set(record, own);
    }
  }
  return { linesOf, contradicted, refused };
}

/** The lines replace what the file gave the students that they name. Everyone else keeps their overrides. */
export function applyOverrides(records: readonly StudentRecord[], lines: readonly OverrideLine[]): Overridden {
  const { linesOf, contradicted, refused } = placeLines(records, lines);
  const notes = lines.flatMap(({ warnings = [] }) => warnings);
  const applied: StudentRecord[] = [];

  for (const { displayName, record } of withDisplayNames(records)) {
    const own = linesOf.get(record);
    if (own) {
      const overridden = withLines(record, own);
      applied.push(overridden);
      notes.push(...notesOnUnappliedLines(overridden, own, displayName));
      continue;
    }
    applied.push(record);
    const keepsOne = overridesOfTheFile(record).some((override) => holds(record.overrides, override));
    if (keepsOne && !contradicted.has(record)) {
      notes.push(`${displayName} keeps an override that the file no longer lists. A mark of "none" withdraws it.`);
    }
  }
  return { records: applied, folders: [...linesOf.keys()].map(({ folder }) => folder), refused, notes };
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
