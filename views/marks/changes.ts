import { plural } from '../../engine/wording.ts';
import type { MarkedStudent } from '../../marking/marks/marked-run.ts';
import { info, type Notice } from '../notice.ts';

/** By each student's folder, since a name can change. */
export type MarksByFolder = ReadonlyMap<string, MarkedStudent>;

/** Whose mark or status differs. */
export function changesOf(before: MarksByFolder, after: MarksByFolder): Notice {
  const lines: string[] = [];
  for (const [folder, student] of after) {
    const from = standingOf(before.get(folder));
    const to = standingOf(student);
    if (from !== to) lines.push(`  ${student.student}: ${from} -> ${to}`);
  }
  if (lines.length === 0) return info('No mark changed.');
  return info([`${plural(lines.length, 'mark')} changed:`, ...lines.sort()].join('\n'));
}

function standingOf(student: MarkedStudent | undefined): string {
  if (!student) return 'new';
  const remarks: string[] = [];
  if (student.status !== 'marked') remarks.push(student.status);
  if (student.late) remarks.push('late');
  const mark = String(student.mark ?? 'no mark');
  return remarks.length > 0 ? `${mark} (${remarks.join(', ')})` : mark;
}
