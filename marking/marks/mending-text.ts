// What mending meant for a mark, in words that pages, the terminal and Gradescope share.
import { allOf } from '../../engine/wording.ts';
import type { MarkedStudent, Mended } from './marked-run.ts';

/** Whether the student's results are those of a mended program, whatever their status. */
export const isMarkedAsMended = ({ mended }: Pick<MarkedStudent, 'mended'>): boolean => mended?.counts === true;

export interface MendingText {
  readonly title: string;
  readonly detail: string;
}

/** Only the instructor is told what a mended program that does not count would have earned. */
export function mendingText(student: MarkedStudent, reader: 'instructor' | 'student'): MendingText | undefined {
  const { mended } = student;
  if (!mended) return undefined;
  if (mended.counts) {
    return {
      title: 'The grader mended the program, and marked the mended one.',
      detail: `Its output earns ${mended.earned}, and a mended program gets ${mended.credit}% of that.`,
    };
  }
  const noMarks = `The changes below earn no marks${whyNoCredit(student, mended)}.`;
  return {
    title: 'The grader found how to mend the program.',
    detail: reader === 'student' ? noMarks : `${noMarks} The mended program would have earned ${mended.earned}.`,
  };
}

function whyNoCredit(student: MarkedStudent, { credit, brokenRules }: Mended): string {
  if (credit === 0) return ', since this assignment gives no credit for a mended program';
  if (brokenRules) return `, since the program breaks the rule on ${allOf(brokenRules)}`;
  return student.status === 'marked' ? ', since the program does no worse without them' : '';
}

export function mendingLines(student: MarkedStudent, reader: 'instructor' | 'student'): string[] {
  const text = mendingText(student, reader);
  return text ? [text.title, text.detail] : [];
}
