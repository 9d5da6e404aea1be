import type { MarkedStudent } from '../../marks/marked-run.ts';
import type { Spreadsheet, SpreadsheetRow } from '../../spreadsheet.ts';

export type Student = Pick<MarkedStudent, 'student' | 'lms' | 'mark'>;

/** A student as the gradebook lists them. */
export interface GradebookEntry {
  readonly row: SpreadsheetRow;
  readonly id: string;
  /** Empty where the gradebook hides it. */
  readonly name: string;
  /** Other things that a student may be known by: a login, a student number, an address. */
  readonly aliases: readonly string[];
}

export interface GradebookOptions {
  readonly assignment?: string;
  /** For a gradebook that does not say what the assignment is out of. */
  readonly points?: number;
}

/** An instructor's own Canvas export or Moodle worksheet, and where the marks go in it. */
interface AnyGradebook {
  readonly sheet: Spreadsheet;
  /** The column of the assignment's grades. */
  readonly column: number;
  /** What the assignment is out of. */
  readonly points: number;
  readonly decimalComma: boolean;
  readonly entries: readonly GradebookEntry[];
}

export interface CanvasExport extends AnyGradebook {
  readonly system: 'canvas';
  /** Those that say who a student is, as Canvas wants them for an import. One that the export lacks has no index. */
  readonly identityColumns: readonly { readonly title: string; readonly index?: number }[];
  readonly pointsRow?: SpreadsheetRow;
}

export interface MoodleWorksheet extends AnyGradebook {
  readonly system: 'moodle';
  /** What stands before the number in an identifier: "Participant", in the worksheet's language. */
  readonly participant: string;
  /** Whether the titles are Moodle's English ones, so that a column that is not found is not there. */
  readonly isEnglish: boolean;
  readonly nameColumn?: number;
  /** Absent also where its title is in a language that is not known here. */
  readonly teamColumn?: number;
}

export type Gradebook = CanvasExport | MoodleWorksheet;

/** The new grades, as they are to be written. */
export type Grades = ReadonlyMap<SpreadsheetRow, string>;

/** What the instructor will upload. */
export interface FileToImport {
  readonly rows: readonly (readonly string[])[];
  readonly delimiter: string;
  readonly notes: readonly string[];
}

/** The entries that a student's mark belongs in, or why that is in doubt. A `remark` asks the instructor to check. */
export type Claim =
  | { readonly entries: readonly GradebookEntry[]; readonly isTeam?: boolean; readonly remark?: string }
  | { readonly doubt: string };
