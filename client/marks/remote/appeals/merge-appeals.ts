// The inbox's overrides.csv is the whole truth about appeals, but `mark` keeps those of students whom a file does not
// list. So their lines are carried over into the file that goes up.
import { folded } from '../../../../assignment/spelling.ts';
import { withDisplayNames } from '../../../../marking/marks/display-names.ts';
import { studentsCalled } from '../../../../marking/marks/find-student.ts';
import { applyOverrides } from '../../../../marking/marks/overrides/apply-overrides.ts';
import type { OverrideLine } from '../../../../marking/marks/overrides/read-overrides.ts';
import type { StudentRecord } from '../../../../marking/marks/student-record.ts';
import { failure, type Notice, warning } from '../../../../views/notice.ts';
import { someNames } from '../../../../views/some-names.ts';
import type { Appeal } from './overrides-file.ts';

interface MergedAppeals {
  readonly appeals: readonly Appeal[];
  readonly notices: readonly Notice[];
}

const namesIn = (appeals: readonly Appeal[]): string => someNames([...new Set(appeals.map(({ student }) => student))]);

/**
 * With `isForTheClass`, a held line that names nobody goes, or a misspelt name would be an error for ever.
 * Otherwise it stays, since it may be for someone who has yet to hand in.
 */
export function mergeAppeals(
  held: readonly Appeal[],
  given: readonly OverrideLine[],
  records: readonly StudentRecord[],
  isForTheClass: boolean,
): MergedAppeals {
  const students = withDisplayNames(records);
  function recordOf({ student }: Appeal): StudentRecord | undefined {
    const [only, rival] = studentsCalled(student, students);
    return rival ? undefined : only?.record;
  }
  // One file may call a student by their name, and the other by their id.
  const whoIs = (appeal: Appeal): StudentRecord | string => recordOf(appeal) ?? folded(appeal.student);

  // Lines that contradict each other would leave the student with no appeal, where `mark` keeps the stored one.
  const applied = new Set(applyOverrides(records, given).folders);
  const contradictory = given.filter((line) => {
    const record = recordOf(line);
    return record !== undefined && !applied.has(record.folder);
  });
  const usable = given.filter((line) => !contradictory.includes(line));

  const replaced = new Set(usable.map(whoIs));
  const others = held.filter((appeal) => appeal.overrides.length > 0 && !replaced.has(whoIs(appeal)));
  const dropped = isForTheClass ? others.filter((appeal) => !recordOf(appeal)) : [];
  const kept = others.filter((appeal) => !dropped.includes(appeal));
  const listed = new Set(given.map(whoIs));
  const unlisted = kept.filter((appeal) => recordOf(appeal) && !listed.has(whoIs(appeal)));

  // The stack reads the file as it is written again, without the columns that these warnings are about.
  const notices = given.flatMap((line) => line.warnings ?? []).map(warning);
  if (unlisted.length > 0) {
    const advice = 'A mark of "none" withdraws one.';
    notices.push(
      warning(`these students keep an override that the file no longer lists: ${namesIn(unlisted)}. ${advice}`),
    );
  }
  if (dropped.length > 0) {
    const cause = 'They name no one student of the run, and the file no longer lists them.';
    notices.push(warning(`the inbox's overrides for these names were removed: ${namesIn(dropped)}. ${cause}`));
  }
  notices.push(...applyOverrides(records, contradictory).refused.map(failure));
  return { appeals: [...usable, ...kept], notices };
}
