import { eachDone } from '../../all-done.ts';
import { inputKey } from '../../keys.ts';
import type { SubmissionId } from '../../row.ts';
import type { Stores, Table } from '../../stores.ts';
import { pathsAbove } from '../../upload/folders.ts';
import { currentVersions } from '../inputs.ts';
import { hasOnlyABoard, sharedBoardOf } from './shared-board.ts';

const AT_ONCE = 16;

/**
 * A board that lies alone has a row only while no folder shares it. Once the rows of `paths` have been written, this
 * calls `look` with each board above them for which that may have changed.
 */
export function lookAtBoardsAbove(
  stores: Stores,
  run: string,
  paths: readonly string[],
  look: (board: SubmissionId) => Promise<void>,
): Promise<void> {
  return eachDone(byFolderAbove(paths), AT_ONCE, async ([path, below]) => {
    if (await mayHaveWrongRow(stores, { run, path }, below)) await look({ run, path });
  });
}

async function mayHaveWrongRow(
  { bucket, table }: Stores,
  id: SubmissionId,
  below: readonly string[],
): Promise<boolean> {
  if (!(await bucket.head(inputKey(id, 'board.txt')))) return false;
  const row = await table.get(id);
  if (row && !hasOnlyABoard(row.inputs)) return false;
  const isShared = await isSharedByAny(table, id, below);
  const fitsTheseRows = isShared ? row === undefined : row !== undefined;
  return !fitsTheseRows && hasOnlyABoard(await currentVersions(bucket, id));
}

function byFolderAbove(paths: readonly string[]): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  for (const path of paths) {
    for (const above of pathsAbove(path)) {
      const below = folders.get(above) ?? [];
      below.push(path);
      folders.set(above, below);
    }
  }
  return folders;
}

async function isSharedByAny(table: Table, board: SubmissionId, paths: readonly string[]): Promise<boolean> {
  for (const path of paths) {
    const row = await table.get({ run: board.run, path });
    if (row && sharedBoardOf(path, row.inputs) === board.path) return true;
  }
  return false;
}
