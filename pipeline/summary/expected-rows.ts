// The rows that a run will have once the queues are empty, worked out from a listing of its files.
import { isDeleted } from '../grade/inputs.ts';
import { boardsAbove, hasOnlyABoard, sharedBoardOf } from '../grade/sharing/shared-board.ts';
import { jobFor } from '../job.ts';
import { inputFiles, inputKey } from '../keys.ts';
import type { FileVersions } from '../list-files.ts';
import type { SubmissionId, Versions } from '../row.ts';

/** Each is by the row's path, and holds the `inputs` of a fresh row. */
export interface ExpectedRows {
  readonly submissions: ReadonlyMap<string, Versions>;
  /** Files that are rejected for their name or their place. */
  readonly strays: ReadonlyMap<string, Versions>;
  /** Files that have a row only if their content is at fault. */
  readonly possibleStrays: ReadonlyMap<string, Versions>;
  /** The folders whose board is only there to be shared. They have no row. */
  readonly sharedBoards: ReadonlySet<string>;
}

export function expectedRows(run: string, files: FileVersions): ExpectedRows {
  const submissions = new Map<string, Versions>();
  const strays = new Map<string, Versions>();
  const possibleStrays = new Map<string, Versions>();
  for (const [key, version] of files) {
    const job = jobFor(key);
    if (job?.kind === 'stray') {
      const name = key.slice(key.lastIndexOf('/') + 1);
      (job.onlyIf ? possibleStrays : strays).set(job.id.path, { [name]: version });
    } else if (job?.kind === 'submission' && !submissions.has(job.id.path)) {
      const inputs = inputsIn(files, { run, path: job.id.path });
      if (!isDeleted(inputs)) submissions.set(job.id.path, inputs);
    }
  }

  const sharedBoards = new Set<string>();
  for (const [path, inputs] of submissions) {
    const above = sharedBoardOf(path, inputs);
    if (above !== undefined && hasOnlyABoard(submissions.get(above) ?? {})) sharedBoards.add(above);
  }
  for (const path of sharedBoards) submissions.delete(path);
  return { submissions, strays, possibleStrays, sharedBoards };
}

/** As `currentVersions`, with no request and no waiting. */
function inputsIn(files: FileVersions, id: SubmissionId): Versions {
  const inputs: Record<string, string> = {};
  for (const name of inputFiles) {
    // How a program ended means nothing without what it printed.
    if (name === 'ending.json' && !('output.txt' in inputs)) continue;
    const version = files.get(inputKey(id, name));
    if (version !== undefined) inputs[name] = version;
  }
  if ('board.txt' in inputs || isDeleted(inputs)) return inputs;

  for (const { path, name } of boardsAbove(id.path)) {
    const version = files.get(inputKey({ run: id.run, path }, 'board.txt'));
    if (version !== undefined) return { [name]: version, ...inputs };
  }
  return inputs;
}
