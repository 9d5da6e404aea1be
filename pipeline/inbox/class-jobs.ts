import type { StudentId } from '../mark/stored/records.ts';

/** The jobs for whole classes. They are passed in, so that the grade Lambda need not load marking's code. */
export interface ClassJobs {
  readInbox(run: string): Promise<void>;
  /** False for a run that is not marked from its inbox. */
  settle(run: string): Promise<boolean>;
  /** For a student whose tries are used up. */
  giveUp(id: StudentId): Promise<void>;
}
