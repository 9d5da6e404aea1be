// A query checks its statement, fills a scratch database with what that needs, and reads the answer from there.
import { answerColumns, answerPages } from '../../stores/sql/answer.ts';
import { addIndexes } from '../../stores/sql/indexes.ts';
import { needsColumn, needsTable, putQuestion } from '../../stores/sql/question.ts';
import { inserter, type Scratch, withScratch } from '../../stores/sql/scratch.ts';
import { type QueryAnswer, type QueryRow, rowOf } from '../../views/query/answer.ts';
import { checkTexts } from '../check-options.ts';
import { letOthersRun, type Operation } from '../operation.ts';
import type { Reporter } from '../reporter.ts';
import { type Writer, writeInBatches } from './batches.ts';
import type { QueryOptions } from './query-options.ts';
import { readTables } from './reading/read-tables.ts';
import { allTables } from './tables/all-tables.ts';

export function query(operation: Operation, sql: string, options: QueryOptions): Promise<QueryRow[]> {
  async function collect({ columns, pages }: QueryAnswer): Promise<QueryRow[]> {
    const rows: QueryRow[] = [];
    for await (const page of pages) rows.push(...page.map((values) => rowOf(columns, values)));
    return rows;
  }
  return streamQuery(operation, sql, collect, options);
}

export function streamQuery<T>(
  operation: Operation,
  sql: string,
  read: (answer: QueryAnswer) => Promise<T>,
  { run }: QueryOptions,
): Promise<T> {
  checkTexts({ SQL: sql });
  return withScratch(allTables, async (scratch) => {
    putQuestion(scratch, sql);
    const writers = writersFor(scratch, sql);
    scratch.connection.exec('BEGIN');
    await writeInBatches(writers, (destination) => readTables(operation, destination, run));
    addIndexes(scratch, sql);
    scratch.connection.exec('COMMIT');
    return read(answerOf(scratch, operation.reporter));
  });
}

function writersFor(scratch: Scratch, sql: string): Writer[] {
  const needed = allTables.filter((table) => needsTable(scratch, table));
  return needed.map((table) => {
    // Even `count(*)` needs rows, and a row needs a column.
    const columns = table.columns.filter(({ name }, index) => index === 0 || needsColumn(sql, name));
    const names = columns.map(({ name }) => name);
    return { table, columns: names, write: inserter(scratch, table.name, names) };
  });
}

/** The first page is worked out at once, so that a query that fails, or is stopped, has seldom printed anything. */
function answerOf(scratch: Scratch, reporter: Reporter): QueryAnswer {
  const rest = answerPages(scratch);
  const first = rest.next();
  async function* pages(): QueryAnswer['pages'] {
    for (let page = first; !page.done; page = rest.next()) {
      yield page.value;
      await letOthersRun(reporter);
    }
  }
  return { columns: answerColumns(scratch), pages: pages() };
}
