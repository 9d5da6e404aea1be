import { visible } from '../../engine/wording.ts';
import { formatCsv } from '../csv.ts';
import { type Field, formatTable } from '../table.ts';
import { type QueryAnswer, type QueryValue, rowOf } from './answer.ts';

export const queryFormats = ['table', 'json', 'csv'] as const;
export type QueryFormat = (typeof queryFormats)[number];

/** Piece by piece, so that an answer of any size fits in memory. */
export function formatAnswer(answer: QueryAnswer, format: QueryFormat): AsyncIterable<string> {
  return { table: answerTable, json: answerJson, csv: answerCsv }[format](answer);
}

/** One long text would widen every line of its page. */
const LONGEST_CELL = 500;

/** `formatTable` leaves out a column with nothing in it, but this one was asked for. */
function cellOf(value: QueryValue): Field {
  if (value === null) return 'NULL';
  if (value === '') return ' ';
  const isLong = typeof value === 'string' && value.length > LONGEST_CELL;
  return isLong ? `${value.slice(0, LONGEST_CELL).replace(/\p{Cs}$/u, '')}...` : value;
}

/** Each page is aligned by itself, under a heading of its own. */
async function* answerTable({ columns, pages }: QueryAnswer): AsyncGenerator<string> {
  const header = columns.map((column) => visible(column));
  let isFirst = true;
  for await (const page of pages) {
    const cells = page.map((row) => row.map(cellOf));
    yield (isFirst ? '' : '\n') + formatTable(header, cells);
    isFirst = false;
  }
  if (isFirst) yield `${formatTable(header, [])}(no rows)\n`;
}

async function* answerJson({ columns, pages }: QueryAnswer): AsyncGenerator<string> {
  let isFirst = true;
  for await (const page of pages) {
    const lines = page.map((values) => `\n  ${JSON.stringify(rowOf(columns, values))}`);
    yield (isFirst ? '[' : ',') + lines.join(',');
    isFirst = false;
  }
  yield isFirst ? '[]\n' : '\n]\n';
}

async function* answerCsv({ columns, pages }: QueryAnswer): AsyncGenerator<string> {
  const header = formatCsv(columns, []);
  yield header;
  for await (const page of pages) yield formatCsv(columns, page).slice(header.length);
}
