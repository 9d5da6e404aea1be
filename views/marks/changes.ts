import { plural } from '../../engine/wording.ts';
import type { MarkedStudent } from '../../marking/marks/marked-run.ts';
import type { LastMark } from '../../marking/marks/student-record.ts';
import { info, type Notice } from '../notice.ts';

/** By each student's folder, since a name can change. */
type ByFolder<Mark> = ReadonlyMap<string, Mark>;

export interface MarkChange {
  readonly student: string;
  /** Such as `64.8`, `0 (compile-error)` or `new`. The two are equal where only what was earned has changed. */
  readonly from: string;
  readonly to: string;
  readonly earnedBefore: number | null;
  readonly earned: number | null;
}

/** Whose mark or status differs, and whose output earns more or less than it did under a mark that stays. */
export function markChanges(before: ByFolder<LastMark>, after: ByFolder<MarkedStudent>): MarkChange[] {
  const all = [...after].map(([folder, now]) => {
    const earlier = before.get(folder);
    const { student, earned } = now;
    return { student, from: standingOf(earlier), to: standingOf(now), earnedBefore: earlier?.earned ?? null, earned };
  });
  return all.filter(({ from, to, earnedBefore, earned }) => from !== to || earnedBefore !== earned);
}

export function changesOf(before: ByFolder<LastMark>, after: ByFolder<MarkedStudent>): Notice {
  const lines: string[] = [];
  const earnings: string[] = [];
  for (const { student, from, to, earnedBefore, earned } of markChanges(before, after)) {
    if (from !== to) lines.push(`  ${student}: ${from} -> ${to}`);
    else earnings.push(`  ${student}: earned ${earnedBefore} -> ${earned}, mark still ${to}`);
  }
  if (lines.length + earnings.length === 0) return info('No mark changed.');
  const marksChanged = section(`${plural(lines.length, 'mark')} changed:`, lines);
  const earnedChanged = section('An override or a rule holds these marks, though what was earned changed:', earnings);
  return info([...marksChanged, ...earnedChanged].join('\n'));
}

const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : [heading, ...lines.toSorted()];

function standingOf(student: LastMark | undefined): string {
  if (!student) return 'new';
  const remarks: string[] = [];
  if (student.status !== 'marked') remarks.push(student.status);
  if (student.late) remarks.push('late');
  const mark = String(student.mark ?? 'no mark');
  return remarks.length > 0 ? `${mark} (${remarks.join(', ')})` : mark;
}
