// Who needs a person's eye, and why.
import type { MarkedStudent, Review } from './marked-run.ts';
import type { StudentRecord } from './student-record.ts';

export function reviewOf(student: Omit<MarkedStudent, 'review'>, record: StudentRecord): Review[] {
  const review: Review[] = [];
  if (student.diagnoses.some(({ id }) => id === 'unexplained')) {
    review.push({ reason: 'unexplained', message: 'No known mistake explains the output.' });
  }
  if (student.mark === 0 && record.source) {
    review.push({ reason: 'low', message: 'A program was handed in, and it gets 0.' });
  }
  return review;
}
