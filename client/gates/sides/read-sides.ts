import { GraderError } from '../../../engine/grader-error.ts';
import { listRuns } from '../../../pipeline/list-runs.ts';
import { byPath, type Row } from '../../../pipeline/row.ts';
import type { Store } from '../../../pipeline/stores.ts';
import { warning } from '../../../views/notice.ts';
import { type Operation, withStore } from '../../operation.ts';
import { type FieldsByStudent, fieldsOfMark, fieldsOfRun } from '../compare/diff-students.ts';
import { couldBeRun, findSide, isFile, type Side } from './find-side.ts';
import { readSaved } from './read-saved.ts';
import { readStoredMarks } from './read-stored.ts';

/** One side of a diff. A marked run has both rows and students, and so has an empty list. */
export interface Results {
  /** For messages. */
  readonly title: string;
  readonly isRun: boolean;
  readonly rows?: readonly Row[];
  readonly students?: FieldsByStudent;
}

export async function readSides(operation: Operation, a: string, b: string): Promise<[Results, Results]> {
  if (!couldBeRun(a) && !couldBeRun(b)) return [readFile(a), readFile(b)];
  const areFiles = isFile(a) && isFile(b);
  try {
    return await withStore(operation, { catchUp: !areFiles }, async ({ store }) => {
      const runs = await listRuns(store.bucket);
      const before = findSide(a, runs, store.name);
      const after = findSide(b, runs, store.name);
      return [await readSide(store, before), await readSide(store, after)];
    });
  } catch (error) {
    // For two files, the store was only asked whether it has runs of those names.
    if (!(areFiles && error instanceof GraderError && error.code === 'store-unavailable')) throw error;
    operation.reporter.tell(warning(`${operation.connection.name} cannot be read, so both names are taken as files.`));
    return [readFile(a), readFile(b)];
  }
}

async function readSide(store: Store, side: Side): Promise<Results> {
  if ('file' in side) return readFile(side.file);
  const stored = await readStoredMarks(store, side.run);
  const rows = stored?.rows ?? (await byPath(store.table.query(side.run)));
  const students = stored && fieldsOfRun(stored.marked);
  return { title: `the run "${side.run}"`, isRun: true, rows: [...rows.values()], students };
}

function readFile(file: string): Results {
  const saved = readSaved(file);
  const side = { title: `the file ${file}`, isRun: false };
  if (saved.kind === 'empty') return { ...side, rows: [], students: new Map() };
  if (saved.kind === 'pairs') return { ...side, rows: saved.rows };
  return { ...side, students: new Map(saved.marks.map((mark) => [mark.student, fieldsOfMark(mark)])) };
}
