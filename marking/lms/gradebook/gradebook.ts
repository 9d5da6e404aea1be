import type { Spreadsheet, SpreadsheetRow } from '../../spreadsheet.ts';

/** A student as the gradebook lists them. */
export interface GradebookEntry {
  readonly row: SpreadsheetRow;
  readonly id: string;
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
export interface Gradebook {
  readonly system: 'canvas' | 'moodle';
  readonly sheet: Spreadsheet;
  /** The column of the assignment's grades. */
  readonly column: number;
  /** What the assignment is out of. */
  readonly points: number;
  readonly decimalComma: boolean;
  readonly entries: readonly GradebookEntry[];
}
