import type { MarkedRun } from '../../marking/marks/marked-run.ts';
import type { Perform } from '../operation.ts';
import type { Reporting } from '../reporter.ts';
import type { RememberedIndexes } from './class-index/remembered-indexes.ts';
import type { ListedStudent, StudentInDetail } from './listed-student.ts';

export type { ListedStudent, StudentInDetail };

/** The client's methods for looking through a large class. */
export interface ClassMethods {
  /** Every student of a marked run, in order of name, without the evidence. */
  students(run: string, options?: Reporting): Promise<ListedStudent[]>;
  /** `student` is their name in the table, or their id. */
  studentInDetail(run: string, student: string, options?: Reporting): Promise<StudentInDetail>;
  /** As `marksInDetail`, but quicker: it waits for no grading, and searches for similar programs only after new work. */
  classInDetail(run: string, options?: Reporting): Promise<MarkedRun>;
}

export function classMethods(perform: Perform, indexes: RememberedIndexes): ClassMethods {
  const load = (): Promise<typeof import('./read-class.ts')> => import('./read-class.ts');
  return {
    students: (run, options = {}) =>
      perform(options, async (operation) => (await load()).students({ operation, run, indexes })),
    studentInDetail: (run, student, options = {}) =>
      perform(options, async (operation) => (await load()).studentInDetail({ operation, run, indexes }, student)),
    classInDetail: (run, options = {}) =>
      perform(options, async (operation) => (await load()).classInDetail({ operation, run, indexes })),
  };
}
