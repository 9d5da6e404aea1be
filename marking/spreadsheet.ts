// CSV as spreadsheets save it, for overrides and gradebooks.

import { CsvError, parse } from 'csv-parse/sync';
import { inputError } from '../engine/grader-error.ts';

export interface SheetRow {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly file: string;
  readonly delimiter: string;
  readonly header: readonly string[];
  /** Those below the header, blank ones left out. */
  readonly rows: readonly SheetRow[];
}

type Recogniser = (cells: readonly string[], next: readonly string[]) => boolean;

/** Finds the delimiter and the header, below any title. Undefined when `isHeader` knows none of the top rows. */
export function readSheet(text: string, file: string, isHeader: Recogniser): Sheet | undefined {
  if (text.startsWith('PK\x03\x04') || text.includes('\0')) {
    throw inputError(file, undefined, 'this is a workbook or another binary file. Save it as CSV.');
  }
  for (const delimiter of [',', ';', '\t']) {
    const top = rowsOf(text, delimiter, file, { to: 12, skip_records_with_error: true });
    const start = top.findIndex(({ cells }, index) => isHeader(cells, top[index + 1]?.cells ?? []));
    if (start < 0) continue;
    const [header, ...rows] = rowsOf(text, delimiter, file, {}).slice(start);
    return { file, delimiter, header: header?.cells ?? [], rows };
  }
  return undefined;
}

function rowsOf(text: string, delimiter: string, file: string, options: object): SheetRow[] {
  const rows: SheetRow[] = [];
  try {
    parse(text, {
      ...options,
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      on_record: (cells: string[], { lines }) => void rows.push({ line: lines, cells }),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw inputError(file, (rows.at(-1)?.line ?? 0) + 1, 'a quotation mark is opened and never closed.');
  }
  return rows;
}

export const cellOf = (row: SheetRow, column: number): string => row.cells[column]?.trim() ?? '';

/** A number with a decimal point or comma. Three digits after it could be thousands, so that is not taken. */
export const numberIn = (cell: string): number | undefined =>
  /^\d+([.,](\d{1,2}|\d{4,}))?$/.test(cell) ? Number(cell.replace(',', '.')) : undefined;
