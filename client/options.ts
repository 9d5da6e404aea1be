// The options of the client's methods. Each is the command's flag of the same name.
import type { RunnerName } from '../marking/runner.ts';
import type { Status } from '../pipeline/row.ts';
import type { TriedStep } from '../views/stack-trial-text.ts';
import type { CourseOptions } from './course-options.ts';
import type { Reporting } from './reporter.ts';

export { statuses } from '../pipeline/row.ts';

export interface WaitOptions extends Reporting {
  /**
   * Seconds to wait for the pipeline with no new result, before giving up.
   * @default long enough for one redelivery on a stack, and 180 on the embedded store
   */
  readonly timeout?: number;
}

export interface GradeOptions extends WaitOptions, CourseOptions {
  /** @default the name of the folder or zip */
  readonly run?: string;
  /** Grade the run by dictionary rules: a file, or `true` for the built-in words. */
  readonly dictionary?: string | boolean;
  /** Upload each board with a bare Q spelt as the Qu tile. */
  readonly qIsQu?: boolean;
  /**
   * With `false`, return no rows, as soon as the files are stored.
   * @default true
   */
  readonly wait?: boolean;
}

export interface ResultsOptions extends WaitOptions {
  /** Wait until the run has ended: until as many pairs are graded as its manifest or its zip says. */
  readonly wait?: boolean;
  /** With `wait`: how many pairs to wait for, in place of the manifest's number. */
  readonly expect?: number;
  readonly status?: Status;
  /** Only rows whose path starts with this. */
  readonly prefix?: string;
  /** Only this many graded rows, the highest score first. */
  readonly top?: number;
}

export interface RegradeOptions extends WaitOptions {
  readonly status?: Status;
  /**
   * With `false`, return no rows, as soon as the regrade has been asked for.
   * @default true
   */
  readonly wait?: boolean;
}

export interface DeleteOptions extends Reporting {
  /** Asked first. Nothing is deleted unless it answers true. */
  confirm?(what: { readonly rows: number; readonly store: string }): boolean | Promise<boolean>;
}

export interface DoctorOptions extends Reporting {
  /**
   * Seconds with no news, after which a step has failed.
   * @default 180
   */
  readonly timeout?: number;
  /**
   * With `false`, marking is not tried. A stack that was named by its bucket and table cannot say that it has none.
   * @default true, where the stack marks
   */
  readonly marking?: boolean;
  /** Hears of each step as it ends. */
  onStep?(step: TriedStep): void;
}

export interface FeedbackOptions extends Reporting {
  /** A folder to write each student's page in. */
  readonly feedback?: string;
  /** Keep the cases out of those pages. For one student, also out of what is returned. */
  readonly hideCases?: boolean;
  /** In those pages, give the line of a fix but not the edit. For one student, also in what is returned. */
  readonly hideFixes?: boolean;
}

export interface MarksOptions extends FeedbackOptions {
  /** Only this student: their name in the table, or their id. */
  readonly student?: string;
}

export interface MarkOptions extends WaitOptions, FeedbackOptions {
  /**
   * The folder of cases, with an optional assignment.yaml and overrides.csv. Give this or `casesFrom`.
   * With `casesFrom` too, the folder holds only the settings.
   */
  readonly cases?: string;
  /** The run to which the cases were uploaded. */
  readonly casesFrom?: string;
  /** @default the name of the folder or zip; for one source file, nothing is stored */
  readonly run?: string;
  /**
   * Whose the one source file is: a name in the run's table, an id, or a new student's name.
   * @default a student of its own, named after its folder and itself, such as `ann/boggle.c`
   */
  readonly student?: string;
  /** @default overrides.csv beside the cases */
  readonly overrides?: string;
  /** How the download's names are made, such as `{student}_{attempt}_{file}`, where its layout is not known. */
  readonly pattern?: string;
  /** Flag whatever is new or changed in this download as late. */
  readonly late?: boolean;
  /** @default the run's own; for a new run, native where its sandbox works */
  readonly runner?: RunnerName;
  /**
   * With `false`, the native runner gives students' programs all your own rights.
   * @default true
   */
  readonly sandbox?: boolean;
  /**
   * With `false`, skip whatever changes no mark: hints, and mending where it earns nothing.
   * @default true
   */
  readonly hints?: boolean;
  /** Have the stack build and run the programs: upload to the run's inbox, and wait. */
  readonly remote?: boolean;
  /** Work out the marks, and store nothing. */
  readonly dryRun?: boolean;
}

/** The package exports this as `MarkOptions`. Programs rely on its `cases` being there. */
export interface MarkWithCases extends MarkOptions {
  readonly cases: string;
}

export interface MarkWithCasesFrom extends MarkOptions {
  readonly casesFrom: string;
}

export const rowFormats = ['table', 'json', 'jsonl', 'csv', 'html', 'junit'] as const;

export interface RowFormatOptions extends Reporting {
  /** @default 'table' */
  readonly format?: (typeof rowFormats)[number];
  /** Set when a filter left some of the run's rows out, so that the summary says so. */
  readonly partial?: boolean;
}

export const markFormats = ['table', 'json', 'jsonl', 'csv', 'html', 'junit', 'canvas', 'moodle'] as const;

export interface MarkFormatOptions extends Reporting {
  /** @default 'table' */
  readonly format?: (typeof markFormats)[number];
  /** The instructor's Canvas export or Moodle worksheet, to be filled in. */
  readonly gradebook?: string;
  /** The assignment's column in a Canvas gradebook. */
  readonly assignment?: string;
  /** @default the gradebook's own, or 100 */
  readonly points?: number;
  /**
   * The terminal's columns. A table that would be wider has each sum below its student's line.
   * @default no limit
   */
  readonly width?: number;
  /** For a run of one student: print their findings in place of the table, addressed to this reader. */
  readonly findingsFor?: 'instructor' | 'student';
}

export interface LinksOptions extends Reporting {
  /** A file with one name on each line, or a CSV with a `student` column and perhaps an `email` one. */
  readonly students: string;
  /** When the links close: a time with its offset from UTC, within seven days. Lateness goes by the `deadline`. */
  readonly until: string;
}
