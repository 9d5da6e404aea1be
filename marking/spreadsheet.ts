// CSV as spreadsheets save it, for overrides and gradebooks.

import { CsvError, type Options, parse } from 'csv-parse/sync';
import { inputError } from '../engine/grader-error.ts';

export interface SpreadsheetRow {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Spreadsheet {
  readonly file: string;
  readonly delimiter: string;
  readonly header: readonly string[];
  readonly headerLine: number;
  /** Those below the header, blank ones left out. */
  readonly rows: readonly SpreadsheetRow[];
}

type HeaderTest = (cells: readonly string[], nextCells: readonly string[]) => boolean;

const DELIMITERS = [',', ';', '\t'];
const ROWS_SEARCHED_FOR_HEADER = 12;
/** An Excel workbook is a zip. */
const ZIP_SIGNATURE = 'PK\x03\x04';

/** Finds the delimiter and the header, below any title. Undefined when `isHeader` knows none of the top rows. */
export function readSheet(text: string, file: string, isHeader: HeaderTest): Spreadsheet | undefined {
  if (text.startsWith(ZIP_SIGNATURE) || text.includes('\0')) {
    throw inputError(file, undefined, 'this is a workbook or another binary file. Save it as CSV.');
  }
  for (const delimiter of DELIMITERS) {
    // An error may only mean that this is the wrong delimiter.
    const top = rowsOf(text, file, { delimiter, to: ROWS_SEARCHED_FOR_HEADER, skip_records_with_error: true });
    const headerIndex = top.findIndex(({ cells }, index) => isHeader(cells, top[index + 1]?.cells ?? []));
    if (headerIndex < 0) continue;
    const [header, ...rows] = rowsOf(text, file, { delimiter }).slice(headerIndex);
    return { file, delimiter, header: header?.cells ?? [], headerLine: header?.line ?? 1, rows };
  }
  return undefined;
}

function rowsOf(text: string, file: string, options: Options): SpreadsheetRow[] {
  // Gathered as they come, so that an error can name the line after the last good row.
  const rows: SpreadsheetRow[] = [];
  try {
    parse(text, {
      ...options,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      on_record: (cells: string[], { lines }) => {
        rows.push({ line: lines, cells });
        return undefined;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const lastGoodLine = rows.at(-1)?.line ?? 0;
    throw inputError(file, lastGoodLine + 1, 'a quotation mark is opened and never closed.');
  }
  return rows;
}

export const cellOf = (row: SpreadsheetRow, column: number): string => row.cells[column]?.trim() ?? '';

/** A number with a decimal point or comma. Three digits after it could be thousands, so that is not taken. */
export const numberIn = (cell: string): number | undefined =>
  /^\d+([.,](\d{1,2}|\d{4,}))?$/.test(cell) ? Number(cell.replace(',', '.')) : undefined;

/** A number that cannot have thousands, such as a mark: 66.667, 66,667 or 6.0E+01. */
export const decimalIn = (cell: string): number | undefined =>
  /^(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : undefined;

export const columnsWhere = (titles: readonly string[], fits: (title: string) => boolean): number[] =>
  titles.flatMap((title, column) => (fits(title) ? [column] : []));
