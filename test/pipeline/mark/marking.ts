// What the schedules call, in one module, so that a mutant of it can be built.
export { deleteRun } from '../../../pipeline/delete-run.ts';
export { listRunFiles } from '../../../pipeline/list-files.ts';
export { refuseRunOfPairs } from '../../../pipeline/mark/class-state.ts';
export { marksOf } from '../../../pipeline/mark/confirmation.ts';
export { enrol } from '../../../pipeline/mark/enrol.ts';
export { keepEarlierMarks, keepMarks } from '../../../pipeline/mark/keep-marks.ts';
export { markClass } from '../../../pipeline/mark/mark-class.ts';
export { cacheExams, runRecordOf } from '../../../pipeline/mark/stored/exams.ts';
export { readMarking, recordsOf } from '../../../pipeline/mark/stored/records.ts';
