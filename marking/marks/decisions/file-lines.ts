// One student's lines of overrides.csv, applied to their record. Until a person decides something, the lines are the
// overrides. From then on, the record also keeps what the file last said, and only what differs from that is applied.
import { asWorded, type Override } from '../overrides/override.ts';
import type { OverrideLine } from '../overrides/read-overrides.ts';
import type { StudentRecord } from '../student-record.ts';
import { addedBy, changeText, heldIn, holds, removedBy, standingChanges, THE_FILE } from './change.ts';
import { withOverride } from './combine.ts';

export const hasDecisions = ({ lastFile }: StudentRecord): boolean => lastFile?.overrides !== undefined;

/** What the file last gave the student, whether or not it still stands. */
export const overridesOfTheFile = ({ lastFile, overrides }: StudentRecord): readonly Override[] =>
  lastFile?.overrides ?? overrides;

const withdrawalsIn = (lines: readonly OverrideLine[]): string[] =>
  lines.flatMap(({ withdrawal }) => withdrawal ?? []).map(asWorded);

export function withLines(record: StudentRecord, lines: readonly OverrideLine[]): StudentRecord {
  const withdrawals = withdrawalsIn(lines);
  if (hasDecisions(record)) {
    const given = lines.flatMap(({ overrides }) => overrides);
    const lastFile = { ...record.lastFile, overrides: given, withdrawals, takenOut: undefined };
    return { ...record, overrides: withChangedLines(record, lines), lastFile };
  }
  const overrides = lines.flatMap((line) => asStored(line, record));
  // The record of an earlier release is not written again for nothing.
  const isSame = JSON.stringify(overrides) === JSON.stringify(record.overrides);
  if (isSame && !record.lastFile && withdrawals.length === 0) return record;
  return { ...record, overrides, lastFile: { ...record.lastFile, withdrawals } };
}

/**
 * In an inbox, taking a student out of the file withdraws what it gave them. A line that a person had overruled is
 * remembered, so that it stays overruled if the same file comes back.
 */
export function withoutLines(record: StudentRecord): StudentRecord {
  if (!hasDecisions(record)) return withLines(record, []);
  const given = overridesOfTheFile(record);
  const overruled = given.filter((override) => !holds(record.overrides, override));
  const lastFile = {
    ...record.lastFile,
    overrides: overruled,
    withdrawals: record.lastFile?.withdrawals ?? [],
    takenOut: overruled.length > 0 ? true : undefined,
  };
  const overrides = record.overrides.filter((override) => !holds(given, override) || wasDecided(override, record));
  return { ...record, overrides, lastFile };
}

/** A person's decision can say just what a line said. */
function wasDecided(override: Override, { history = [] }: StudentRecord): boolean {
  const source = standingChanges(history).findLast((change) => holds(addedBy(change), override));
  return source !== undefined && source.by !== THE_FILE;
}

/**
 * A line that is stored already stays as it is: for the program that it was made for, and with any fields that a later
 * release gave it. A line that has changed is for the present program.
 */
function asStored({ overrides }: OverrideLine, record: StudentRecord): readonly Override[] {
  const stored = overrides.flatMap((override) => heldIn(record.overrides, override) ?? []);
  return stored.length === overrides.length ? stored : overrides;
}

function withChangedLines(record: StudentRecord, lines: readonly OverrideLine[]): Override[] {
  if (hasNewWithdrawal(record, lines)) return lines.flatMap((line) => asStored(line, record));
  const earlier = overridesOfTheFile(record);
  const given = lines.flatMap(({ overrides }) => overrides);
  const isNew = (override: Override): boolean => !holds(earlier, override);
  const changed = lines.filter(({ overrides }) => overrides.some(isNew));
  // Of a line that was taken out, only the overruled part is remembered. The rest looks new, but is no change to it.
  const due = record.lastFile?.takenOut ? given.filter(isNew) : changed.flatMap(({ overrides }) => overrides);

  let overrides = record.overrides.filter((override) => holds(given, override) || isNew(override));
  for (const override of due) overrides = withOverride(overrides, override);
  return overrides;
}

function hasNewWithdrawal(record: StudentRecord, lines: readonly OverrideLine[]): boolean {
  const known = record.lastFile?.withdrawals;
  const withdrawals = withdrawalsIn(lines);
  if (known) return withdrawals.some((reason) => !known.includes(reason));
  // An earlier release kept no trace of a `none`. It is surely new only if it took the place of all the other lines.
  return withdrawals.length === lines.length && overridesOfTheFile(record).length > 0;
}

/** For each line that a later decision has overruled. `record` has had the lines applied. */
export function notesOnUnappliedLines(
  record: StudentRecord,
  lines: readonly OverrideLine[],
  student: string,
): string[] {
  if (!hasDecisions(record)) return [];
  const { overrides, history = [] } = record;
  const decided = overrides.filter((override) => !holds(overridesOfTheFile(record), override));

  return lines.flatMap((line) => {
    const isWithdrawal = line.withdrawal !== undefined;
    const atStake = isWithdrawal ? decided : line.overrides.filter((override) => !holds(overrides, override));
    const touchedBy = isWithdrawal ? addedBy : removedBy;
    const later = history.findLast(
      (change) => change.by !== THE_FILE && touchedBy(change).some((override) => holds(atStake, override)),
    );
    if (!later) return [];
    return (
      `${line.where}: the line for ${student} gives way to a later decision, ${changeText(later)}. ` +
      'To apply the line, change it: another reason will do.'
    );
  });
}

/** For each person's decision that the file has replaced since `old`. */
export function notesOnReplacedDecisions(record: StudentRecord, old: StudentRecord, student: string): string[] {
  const { history = [] } = record;
  return history.flatMap((change, index) => {
    if (index < (old.history?.length ?? 0) || change.by !== THE_FILE) return [];
    const earlier = history.slice(0, index);
    const sources = removedBy(change).map((override) => earlier.findLast((each) => holds(addedBy(each), override)));
    return earlier
      .filter((each) => each.by !== THE_FILE && sources.includes(each))
      .map((each) => `${student}: "${change.what}" in ${THE_FILE} replaces the decision ${changeText(each)}.`);
  });
}
