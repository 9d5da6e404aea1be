import { offsetOf } from '../../assignment/times.ts';
import { plural } from '../../engine/wording.ts';
import type { MarkedRun, MarkedStudent } from '../../marking/marks/marked-run.ts';
import { groupBy } from '../../marking/names.ts';

const namesOf = (students: readonly MarkedStudent[]): string => students.map(({ student }) => student).join('; ');

export function summaryOf({ run, runner, cases, settings, students }: MarkedRun): string[] {
  const statuses = [...groupBy(students, ({ status }) => status)].map(([status, some]) => `${some.length} ${status}`);
  const size = `${plural(students.length, 'student')} on ${plural(cases.length, 'case')}`;
  const lines = [`Run "${run}", ${size}, ${runner} runner: ${statuses.join(', ')}.`];

  const late = students.filter((each) => each.late);
  if (late.length > 0 && settings.latePenalty === undefined) {
    lines.push(`WARNING: ${plural(late.length, 'student')} LATE, and NO LATE PENALTY is set: ${namesOf(late)}`);
    lines.push(
      'Late work is marked as if on time. Set "latePenalty" in marking.json: 100 for no credit, 0 to allow it.',
    );
  } else if (late.length > 0) {
    const names = late.map(({ student, latePenalty }) =>
      latePenalty === settings.latePenalty ? student : `${student} (waived)`,
    );
    lines.push(
      `${plural(late.length, 'student')} late, with a penalty of ${settings.latePenalty}%: ${names.join('; ')}`,
    );
  }

  const untimed = students.filter((each) => !each.late && !each.submittedAt && each.lms.system !== 'canvas');
  if (untimed.length > 0 && (settings.deadline !== undefined || settings.latePenalty !== undefined)) {
    const whose = `the work of ${plural(untimed.length, 'student')}`;
    lines.push(`warning: the download does not say when ${whose} came, so it counts as on time. See --late.`);
  }
  const timed = students.flatMap(({ submittedAt }) => submittedAt ?? []);
  if (timed.length > 0 && settings.deadline === undefined) {
    lines.push('warning: the download gives times, but marking.json has no "deadline" to hold them against.');
  } else if (settings.deadline !== undefined && timed.some((time) => !offsetOf(time))) {
    lines.push(`The download's times have no time zone. They were read on the clock of ${settings.deadline}.`);
  }

  const errors = groupBy(
    students.filter(({ status }) => status === 'error'),
    ({ message }) => message,
  );
  for (const [message, some] of errors) lines.push(`error: could not mark ${namesOf(some)}: ${message}`);
  return lines;
}

/** Whose mark or status differs. Each map is keyed by the student's folder, since a name can change. */
export function changesOf(
  before: ReadonlyMap<string, MarkedStudent>,
  after: ReadonlyMap<string, MarkedStudent>,
): string[] {
  const standing = (student: MarkedStudent | undefined): string => {
    if (!student) return 'new';
    const notes = [student.status === 'marked' ? [] : student.status, student.late ? 'late' : []].flat();
    return `${student.mark ?? 'no mark'}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  };
  const lines = [...after].flatMap(([folder, now]) => {
    const [from, to] = [standing(before.get(folder)), standing(now)];
    return from === to ? [] : `  ${now.student}: ${from} -> ${to}`;
  });
  return lines.length > 0 ? [`${plural(lines.length, 'mark')} changed:`, ...lines.sort()] : ['No mark changed.'];
}
