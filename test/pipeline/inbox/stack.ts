// What the schedules call, in one module, so that a mutant of it can be built.
export { readInbox } from '../../../pipeline/inbox/reading/read-inbox.ts';
export { settleClass } from '../../../pipeline/inbox/settling/settle-class.ts';
export { giveUp } from '../../../pipeline/inbox/student/give-up.ts';
export { studentJob } from '../../../pipeline/inbox/student/student-job.ts';
export { cacheExams } from '../../../pipeline/mark/stored/exams.ts';
export { failJob, followUp, runJob } from '../../../pipeline/run-job.ts';
