// The user's statement is never run as it is. It becomes the body of a view, and the view is read. SQLite allows
// only a SELECT there, and none of the functions and tables that reach outside the database, of which this build has
// several: readfile, writefile, fsdir, load_extension.
import { GraderError } from '../../engine/grader-error.ts';
import { quote } from '../../engine/wording.ts';
import { explainSqlError, notASelect } from './explain-sql-error.ts';
import { SCRATCH, type Scratch, type SqlTable } from './scratch.ts';

export const QUESTION = 'the_query';

const PREFIX = `CREATE VIEW ${QUESTION} AS `;
const BLANKS = /^(?:[\s;]|--[^\n]*|\/\*.*?(?:\*\/|$))*/s;

const withoutBlanks = (sql: string): string => sql.replace(BLANKS, '');

/** Checks the statement, and makes it the view. It reads no row, so the tables may still be empty. */
export function putQuestion(scratch: Scratch, sql: string): void {
  const { connection } = scratch;
  const statement = withoutBlanks(sql);
  if (statement === '') throw new GraderError('usage', 'The SQL is empty.');
  if (statement.includes('\0')) throw new GraderError('usage', 'The SQL holds a null character.');
  try {
    // `prepare` takes the first statement, and ignores what follows it.
    connection.prepare(`CREATE VIEW ${SCRATCH}.${QUESTION} AS ${statement}`).run();
  } catch (error) {
    throw notASelect(error, statement) ?? explainSqlError(error, scratch.tables);
  }

  const [stored] = connection.prepare(`SELECT sql FROM ${SCRATCH}.sqlite_schema WHERE type = 'view'`).pluck().all();
  const rest = withoutBlanks(statement.slice(String(stored).length - PREFIX.length));
  if (rest !== '') throw new GraderError('usage', `Give one statement only. Another starts at ${quote(rest)}.`);

  try {
    connection.prepare(`SELECT * FROM ${QUESTION}`);
  } catch (error) {
    throw explainSqlError(error, scratch.tables, statement);
  }
}

/** A table is needed if the question cannot be put without it. Its name alone may be a label, as in `AS students`. */
export function needsTable({ connection }: Scratch, { name }: SqlTable): boolean {
  connection.exec(`BEGIN; DROP TABLE ${name}`);
  try {
    connection.prepare(`SELECT * FROM ${QUESTION}`);
    return false;
  } catch {
    return true;
  } finally {
    connection.exec('ROLLBACK');
  }
}

/** The stars of `count(*)` and `100 * x`, which stand for no column. */
const OTHER_STARS = /[\d()] *\*/g;
/** The three ways to read a column without naming it: a star, a natural join, and `IN` before a table. */
const UNNAMED_COLUMNS = /\*|\bnatural\b|\bin\b(?!\s*\()/i;

/** In doubt, a column is needed. */
export function needsColumn(sql: string, column: string): boolean {
  return sql.toLowerCase().includes(column) || UNNAMED_COLUMNS.test(sql.replace(OTHER_STARS, ' '));
}
