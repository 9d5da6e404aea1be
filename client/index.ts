// boggle-grader/client: see docs/client.md. Whatever is exported here has to last.
export { GraderError, type GraderErrorCode } from '../engine/grader-error.ts';
export type { MarkedRun, MarkedStudent, StudentMark } from '../marking/marks/marked-run.ts';
export type { StoredResult } from '../pipeline/grade/stored-result.ts';
export type { Row, Status } from '../pipeline/row.ts';
export type { RunSummary } from '../pipeline/summary/run-summary.ts';
export type { Change, Diff } from '../views/format-diff.ts';
export type { StudentLink } from '../views/format-links.ts';
export type { Notice } from '../views/notice.ts';
export type { RunCounts } from '../views/rows/format-runs.ts';
export type { StackTrial, TriedStep } from '../views/stack-trial-text.ts';
export type * from './class/class-methods.ts';
export type { Client } from './client.ts';
export type { StoreLocation } from './connection.ts';
export type * from './decisions/decision-methods.ts';
export type { Condition, GateNotice, GateOptions } from './gates/conditions.ts';
export { marksFormatter } from './marks/marks-formatter.ts';
export { openClient } from './open-client.ts';
export type {
  DeleteOptions,
  DoctorOptions,
  FeedbackOptions,
  GradeOptions,
  LinksOptions,
  MarkFormatOptions,
  MarksOptions,
  MarkWithCases as MarkOptions,
  MarkWithCasesFrom,
  RegradeOptions,
  ResultsOptions,
  RowFormatOptions,
} from './options.ts';
export type * from './pairs/page-methods.ts';
export type * from './previews/preview-methods.ts';
export type * from './query/index.ts';
export type { Progress, Reporting } from './reporter.ts';
export type * from './run-list/run-list-methods.ts';
