// A board.txt serves every folder below it that has words, or an output, and no board of its own.
import { isAboutAFile } from '../../keys.ts';
import type { Row, SubmissionId, Versions } from '../../row.ts';
import type { Table } from '../../stores.ts';
import { pathsAbove } from '../../upload/folders.ts';

export interface BoardAbove {
  /** The folder that would hold it. */
  readonly path: string;
  /** What a row's `inputs` calls it: `../board.txt`, `../../board.txt` and so on. */
  readonly name: string;
}

/** Where a folder with no board looks for one, nearest first. */
export const boardsAbove = (path: string): BoardAbove[] =>
  pathsAbove(path).map((above, index) => ({ path: above, name: `${'../'.repeat(index + 1)}board.txt` }));

/** The folder whose board these inputs share, if they share one. */
export function sharedBoardOf(path: string, inputs: Versions): string | undefined {
  if ('board.txt' in inputs) return undefined;
  return boardsAbove(path).find(({ name }) => name in inputs)?.path;
}

export const hasOnlyABoard = (inputs: Versions): boolean =>
  'board.txt' in inputs && !('words.txt' in inputs) && !('output.txt' in inputs);

/** The rows of the submissions that lie below a folder. */
export async function* rowsBelow(table: Table, { run, path }: SubmissionId): AsyncGenerator<Row> {
  for await (const row of table.query(run, { prefix: path === '.' ? '' : `${path}/` })) {
    if (row.path !== path && !isAboutAFile(row)) yield row;
  }
}

/** A board that lies alone in its folder, and that another folder uses, is no submission. It has no row. */
export async function isOnlyShared(table: Table, id: SubmissionId, inputs: Versions): Promise<boolean> {
  if (!hasOnlyABoard(inputs)) return false;
  for await (const row of rowsBelow(table, id)) {
    if (sharedBoardOf(row.path, row.inputs) === id.path) return true;
  }
  return false;
}
