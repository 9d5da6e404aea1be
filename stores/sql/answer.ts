// Reading the view's rows, as values that JSON can hold.
import { explainSqlError } from './explain-sql-error.ts';
import { QUESTION } from './question.ts';
import { isOutOfRoom, quoted, type Scratch, type SqlValue } from './scratch.ts';

type FromSqlite = string | number | bigint | Uint8Array | null;

const ROWS_A_PAGE = 5000;

/** SQLite gives a repeated name a number: `run`, `run:1`. */
export function answerColumns({ connection }: Scratch): string[] {
  const columns = connection.prepare(`SELECT * FROM ${QUESTION}`).columns();
  return columns.map(({ name }) => name);
}

/** Text comes as bytes, since libsql cuts it at a null character, and ends the process if it is not UTF-8. */
function readable(name: string): string {
  const column = quoted(name);
  return `CASE typeof(${column}) WHEN 'text' THEN CAST(${column} AS BLOB) WHEN 'blob' THEN hex(${column}) ELSE ${column} END`;
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

function plain(value: FromSqlite): SqlValue {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  return value === null || typeof value === 'string' ? value : utf8.decode(value);
}

/** No page is empty. */
export function* answerPages(scratch: Scratch): Generator<SqlValue[][]> {
  const { connection } = scratch;
  connection.exec('PRAGMA query_only = ON');
  // The offset keeps the two SELECTs apart, so that a value such as random() is worked out once.
  const sql = `SELECT ${answerColumns(scratch).map(readable).join()} FROM (SELECT * FROM ${QUESTION} LIMIT -1 OFFSET 0)`;
  let page: SqlValue[][] = [];
  try {
    for (const row of connection.prepare(sql).raw().safeIntegers().iterate()) {
      page.push((row as FromSqlite[]).map(plain));
      if (page.length < ROWS_A_PAGE) continue;
      yield page;
      page = [];
    }
  } catch (error) {
    throw isOutOfRoom(error) ? error : explainSqlError(error, scratch.tables);
  }
  if (page.length > 0) yield page;
}
