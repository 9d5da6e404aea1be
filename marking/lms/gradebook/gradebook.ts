import type { Sheet, SheetRow } from '../../spreadsheet.ts';

export interface GradebookRow {
  readonly row: SheetRow;
  readonly id: string;
  readonly name: string;
  /** Other things that a student may be known by: a login, a student number, an address. */
  readonly aliases: readonly string[];
}

export interface GradebookOptions {
  readonly assignment?: string;
  /** For a sheet that does not say what the assignment is out of. */
  readonly points?: number;
}

/** An instructor's own Canvas export or Moodle worksheet, and where the marks go in it. */
export interface Gradebook {
  readonly system: 'canvas' | 'moodle';
  readonly sheet: Sheet;
  readonly column: number;
  readonly points: number;
  readonly decimalComma: boolean;
  readonly students: readonly GradebookRow[];
}
