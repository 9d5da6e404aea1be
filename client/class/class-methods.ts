import type { Perform } from '../operation.ts';
import type { Reporting } from '../reporter.ts';
import type { ListedStudent, StudentInDetail } from './listed-student.ts';

export type { ListedStudent, StudentInDetail };

/** The client's methods for looking through a large class. */
export interface ClassMethods {
  /** Every student of a marked run, in order of name, without the evidence. */
  students(run: string, options?: Reporting): Promise<ListedStudent[]>;
  /** `student` is their name in the table, or their id. */
  studentInDetail(run: string, student: string, options?: Reporting): Promise<StudentInDetail>;
}

export function classMethods(perform: Perform): ClassMethods {
  const load = () => import('./read-class.ts');
  return {
    students: (run, options = {}) => perform(options, async (operation) => (await load()).students(operation, run)),
    studentInDetail: (run, student, options = {}) =>
      perform(options, async (operation) => (await load()).studentInDetail(operation, run, student)),
  };
}
