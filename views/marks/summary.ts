import { offsetOf } from '../../assignment/times.ts';
import { plural } from '../../engine/wording.ts';
import type { MarkedRun, MarkedStudent } from '../../marking/marks/marked-run.ts';
import { isMarkedAsMended } from '../../marking/marks/mending-text.ts';
import { isWaived } from '../../marking/marks/overrides/waivers.ts';
import { isLate, ownDeadlineOf } from '../../marking/marks/sum/lateness.ts';
import { groupBy } from '../../marking/names.ts';
import { failure, info, type Notice, urgentWarning, warning } from '../notice.ts';
import { reviewList } from './review-list.ts';
import { skillGapNotices } from './skill-gaps.ts';

/** What the instructor should know of a marked run before handing it back. */
export const summaryOf = (run: MarkedRun): Notice[] => [
  counts(run),
  ...skillGapNotices(run.skillGaps),
  ...lateness(run),
  ...times(run),
  ...ownDeadlines(run),
  ...replacedByHand(run),
  ...reviewList(run),
  ...errors(run),
];

const namesOf = (students: readonly MarkedStudent[]): string => students.map(({ student }) => student).join('; ');

function counts({ run, runner, cases, students }: MarkedRun): Notice {
  const statuses = [...groupBy(students, ({ status }) => status)].map(([status, some]) => `${some.length} ${status}`);
  const size = `${plural(students.length, 'student')} on ${plural(cases.length, 'case')}`;
  const mended = students.filter(isMarkedAsMended).length;
  const mending = mended > 0 ? ` Of these, ${mended} got a mark after mending.` : '';
  return info(`Run "${run}", ${size}, ${runner} runner: ${statuses.join(', ')}.${mending}`);
}

function lateness({ settings, students }: MarkedRun): Notice[] {
  const late = students.filter((each) => each.late);
  if (late.length === 0) return [];
  if (settings.latePenalty === undefined) {
    return [
      urgentWarning(`${plural(late.length, 'student')} LATE, and NO LATE PENALTY is set: ${namesOf(late)}`),
      info('Late work is marked as if on time. Set "latePenalty" in the settings: 100 for no credit, 0 to allow it.'),
    ];
  }
  const names = late.map(({ student, latePenalty }) =>
    latePenalty === settings.latePenalty ? student : `${student} (waived)`,
  );
  return [
    info(`${plural(late.length, 'student')} late, with a penalty of ${settings.latePenalty}%: ${names.join('; ')}`),
  ];
}

function times({ settings: { deadline, latePenalty }, students }: MarkedRun): Notice[] {
  const notices: Notice[] = [];
  // Canvas gives no times, but flags late work itself. It does not in a quiz, whose files have no prefix.
  const flagsLateness = ({ lms }: MarkedStudent): boolean => lms.system === 'canvas' && lms.prefix !== undefined;
  const untimed = students.filter((each) => !each.late && !each.submittedAt && !flagsLateness(each));
  if (untimed.length > 0 && (deadline !== undefined || latePenalty !== undefined)) {
    const who = students.some(({ late }) => late) ? 'other student' : 'student';
    const whose = `the work of ${plural(untimed.length, who)}`;
    notices.push(warning(`the download does not say when ${whose} came, so it counts as on time. See --late.`));
  }
  const given = students.flatMap(({ submittedAt }) => submittedAt ?? []);
  if (given.length > 0 && deadline === undefined) {
    notices.push(
      warning('the work has times of handing in, but the settings have no "deadline" to hold them against.'),
    );
  } else if (given.some((time) => !offsetOf(time))) {
    notices.push(info(`The download's times have no time zone. They were read on the clock of ${deadline}.`));
  }
  return notices;
}

/** A deadline can only be held against a time. Canvas and --late give a flag, which cannot say how late the work was. */
function ownDeadlines({ settings, students }: MarkedRun): Notice[] {
  const extended = students.filter((each) => ownDeadlineOf(each) !== undefined && !isWaived(each, 'late'));
  const isOnlyFlagged = ({ late, submittedAt, deadline }: MarkedStudent): boolean =>
    late && !isLate({ flaggedLate: false, submittedAt }, deadline, settings.deadline);
  const flagged = extended.filter(isOnlyFlagged);
  const untimed = extended.filter(({ late, submittedAt }) => !late && submittedAt === undefined);

  const notices: Notice[] = [];
  const noTime = "no time is known to hold a student's own deadline against";
  if (flagged.length > 0) {
    const advice = 'If the work met that deadline, waive "late" in overrides.csv.';
    notices.push(urgentWarning(`${noTime}, so work that was flagged is STILL LATE: ${namesOf(flagged)}. ${advice}`));
  }
  if (untimed.length > 0) {
    notices.push(warning(`${noTime}, so work that was not flagged counts as on time: ${namesOf(untimed)}`));
  }
  return notices;
}

function replacedByHand({ students }: MarkedRun): Notice[] {
  const replaced = students.filter((each) => each.replacedByHand);
  if (replaced.length === 0) return [];
  return [info(`${plural(replaced.length, 'program')} replaced by hand: ${namesOf(replaced)}`)];
}

function errors({ students }: MarkedRun): Notice[] {
  const unmarked = students.filter(({ status }) => status === 'error');
  const byCause = groupBy(unmarked, ({ message }) => message);
  return [...byCause].map(([cause, some]) => failure(`could not mark ${namesOf(some)}: ${cause}`));
}
