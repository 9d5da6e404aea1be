import type { MarkedRun, StudentMark } from '../marking/marks/marked-run.ts';
import type { StoredResult } from '../pipeline/grade/stored-result.ts';
import type { Row } from '../pipeline/row.ts';
import type { RunSummary } from '../pipeline/summary/run-summary.ts';
import type { Diff } from '../views/format-diff.ts';
import type { StudentLink } from '../views/format-links.ts';
import type { RunCounts } from '../views/rows/format-runs.ts';
import type { StackTrial } from '../views/stack-trial-text.ts';
import type { ClassMethods } from './class/class-methods.ts';
import type { DecisionMethods } from './decisions/decision-methods.ts';
import type { GateOptions } from './gates/conditions.ts';
import type {
  DeleteOptions,
  DoctorOptions,
  GradeOptions,
  LinksOptions,
  MarksOptions,
  MarkWithCases,
  MarkWithCasesFrom,
  RegradeOptions,
  ResultsOptions,
  RowFormatOptions,
} from './options.ts';
import type { PageMethods } from './pairs/page-methods.ts';
import type { PreviewMethods } from './previews/preview-methods.ts';
import type { QueryMethods } from './query/query-methods.ts';
import type { Reporting } from './reporter.ts';
import type { RunListMethods } from './run-list/run-list-methods.ts';

/** Each method is the command of the same name. It returns what that prints as JSON, prints nothing, and throws only GraderError. */
export interface Client
  extends QueryMethods,
    ClassMethods,
    DecisionMethods,
    PageMethods,
    RunListMethods,
    PreviewMethods {
  /** Returns the keys that would be uploaded, and changes nothing. */
  grade(source: string, options: GradeOptions & { readonly dryRun: true }): Promise<string[]>;
  /** Uploads what is new or changed in a folder or zip of pairs, waits, and returns all the run's rows. */
  grade(source: string, options?: GradeOptions & GateOptions & { readonly dryRun?: false }): Promise<Row[]>;

  /** A run's rows, in path order. */
  results(run: string, options?: ResultsOptions): Promise<Row[]>;
  /** Every run, with how many rows of each status it has. */
  results(run?: undefined, options?: Reporting): Promise<RunCounts[]>;

  /** What `results --summary` prints: a run's counts, and the spread of its scores. */
  summary(run: string, options?: ResultsOptions): Promise<RunSummary>;

  /** One submission's result.json. A submission that is waiting or has failed has none. */
  show(run: string, path: string, options?: Reporting): Promise<StoredResult>;
  /** The stored bytes of one submission's report or JSON. */
  showFile(run: string, path: string, file: 'report.txt' | 'result.json', options?: Reporting): Promise<Uint8Array>;

  /** Saves a run's results as `<folder>/<path>/report.txt` and `result.json`. */
  download(run: string, folder: string, options?: Reporting): Promise<{ readonly saved: number }>;

  /** Grades a run's stored files again, and returns the rows. */
  regrade(run: string, options?: RegradeOptions): Promise<Row[]>;

  /** Removes a run's files, results and marks for good. */
  delete(run: string, options?: DeleteOptions): Promise<void>;

  /**
   * Merges a download of students' programs into a run, marks it, and returns every student of the run.
   * Given one source file, it returns that student alone, and stores nothing without `run`.
   */
  mark(students: string, options: (MarkWithCases | MarkWithCasesFrom) & GateOptions): Promise<StudentMark[]>;
  /** As `mark`, with the evidence: the cases, the sources and each case's outcome. */
  markInDetail(students: string, options: (MarkWithCases | MarkWithCasesFrom) & GateOptions): Promise<MarkedRun>;

  /** The stored marks of a run, or of one `student` in it. It runs no program. */
  marks(run: string, options?: MarksOptions): Promise<StudentMark[]>;
  /** As `marks`, with the evidence. */
  marksInDetail(run: string, options?: MarksOptions): Promise<MarkedRun>;

  /** Stores a page for each student to hand in from, and returns the links in the file's order. It needs a stack that marks. */
  links(run: string, options: LinksOptions): Promise<StudentLink[]>;

  /**
   * The pairs or students that were added, removed or changed between two results.
   * Each is a run's name, or a file that was saved with `--format json` or `jsonl`.
   */
  diff(a: string, b: string, options?: Reporting): Promise<Diff>;

  /** Tries a deployed stack from end to end, in runs of its own. It deletes them, even when it is stopped. */
  doctor(options?: DoctorOptions): Promise<StackTrial>;

  /** Rows as the command prints them, piece by piece. HTML and JUnit also read the rows' results from the store. */
  formatRows(run: string, rows: readonly Row[], options?: RowFormatOptions): AsyncIterable<string>;

  /** Lets go of the store. Wait for your calls to end first. */
  close(): Promise<void>;
}
