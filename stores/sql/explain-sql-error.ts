// SQLite's complaints about a statement, in the instructor's words.
import { didYouMean } from '../../assignment/spelling.ts';
import { GraderError, messageOf } from '../../engine/grader-error.ts';
import { allOf } from '../../engine/wording.ts';
import { SCRATCH, type SqlTable } from './scratch.ts';

/** These choose only the wording. What is refused is SQLite's decision. */
const OTHER_STATEMENTS =
  /^(?:alter|analyze|attach|begin|commit|create|delete|detach|drop|end|explain|insert|pragma|reindex|release|replace|rollback|savepoint|update|vacuum)$/i;

const refusal = (what: string, cause: unknown): GraderError =>
  new GraderError('usage', `${what} is refused: a query is one SELECT, and can only read the tables.`, { cause });

/** Undefined unless SQLite stopped at the verb of another kind of statement: the first word, or one after a WITH. */
export function notASelect(error: unknown, statement: string): GraderError | undefined {
  const word = /^near "(\w+)": syntax error/.exec(messageOf(error))?.[1] ?? '';
  const isTheVerb = statement.startsWith(word) || /^with\b/i.test(statement);
  return isTheVerb && OTHER_STATEMENTS.test(word) ? refusal(word.toUpperCase(), error) : undefined;
}

export function explainSqlError(error: unknown, tables: readonly SqlTable[], statement = ''): GraderError {
  const complaint = messageOf(error).replace(`table: ${SCRATCH}.`, 'table: ');
  const unsafe = /^unsafe use of (.*)/.exec(complaint)?.[1];
  if (unsafe) return refusal(`The use of ${unsafe}`, error);
  const message = `The SQL has a fault: ${complaint}.${adviceOn(complaint, tables, statement)}`;
  return new GraderError('usage', message, { cause: error });
}

function adviceOn(complaint: string, tables: readonly SqlTable[], statement: string): string {
  const [, kind, name = ''] = /^no such (table|column): (?:\w+\.)*(.*)/s.exec(complaint) ?? [];
  const tableNames = tables.map((table) => table.name);
  if (kind === 'table') return didYouMean(name, tableNames) || ` The tables are ${allOf(tableNames)}.`;
  if (kind !== 'column') return '';

  const columnsOf = (table: SqlTable): string[] => table.columns.map((column) => column.name);
  const owners = tables.filter((table) => columnsOf(table).includes(name.toLowerCase()));
  if (owners.length > 0) return ` It is a column of ${allOf(owners.map((table) => table.name))}.`;
  const named = tables.filter((table) => statement.toLowerCase().includes(table.name));
  return didYouMean(name, named.flatMap(columnsOf)) || " Text goes in 'single quotes'. --schema lists the columns.";
}
