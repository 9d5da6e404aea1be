// `grade`, and then the conditions of --fail-on, on every row that it returns.
import { GraderError } from '../../engine/grader-error.ts';
import { byPath, type Row } from '../../pipeline/row.ts';
import { type Notice, warning } from '../../views/notice.ts';
import { hasOutput } from '../../views/rows/answer-key.ts';
import { type Operation, withStore } from '../operation.ts';
import type { GradeOptions } from '../options.ts';
import { grade } from '../pairs/grade.ts';
import { runFor } from '../runs.ts';
import { isRefusal } from '../uploading/refused-upload.ts';
import { diffPairs, nameOfPair } from './compare/diff-pairs.ts';
import {
  cannotTest,
  causesOfChange,
  type Gate,
  type GateOptions,
  nothingToCompare,
  readGates,
  trippedBy,
} from './conditions.ts';

type Options = GradeOptions & GateOptions & { readonly dryRun?: boolean };

export async function gatedGrade(operation: Operation, source: string, options: Options): Promise<Row[]> {
  const gates = readGates(options);
  if (options.dryRun || options.wait === false) {
    const flag = options.dryRun ? '--dry-run' : '--no-wait';
    throw new GraderError('usage', `${flag} gives no results, so it cannot go with --fail-on.`);
  }
  const run = runFor(source, options);
  const before = gates.some(({ kind }) => kind === 'changed') ? await rowsHeld(operation, run) : [];
  const rows = await grade(operation, source, options);
  operation.reporter.closeWith(...gates.flatMap((gate) => noticesOf(gate, run, before, rows)));
  return rows;
}

/**
 * Without catching up, so that files which a stopped command left ungraded still count as changes.
 * The note of a refused zip is no result, so the upload after it is still the run's first.
 */
function rowsHeld(operation: Operation, run: string): Promise<Row[]> {
  return withStore(operation, { catchUp: false }, async ({ store }) => {
    const rows = await byPath(store.table.query(run));
    return [...rows.values()].filter((row) => !isRefusal(row));
  });
}

function noticesOf(gate: Gate, run: string, before: readonly Row[], rows: readonly Row[]): Notice[] {
  function tripped(causeOf: (row: Row) => string | undefined): Notice[] {
    const causes = new Map<string, string>();
    for (const row of rows) {
      const cause = row.status === 'graded' ? causeOf(row) : `not graded (${row.status})`;
      if (cause !== undefined) causes.set(row.path, cause);
    }
    return trippedBy(gate, 'pairs', causes);
  }

  switch (gate.kind) {
    case 'wrong': {
      if (!rows.some(hasOutput))
        return [cannotTest(gate, 'no graded pair has an output.txt, so nothing was compared.')];
      return tripped(({ output = 'no output.txt' }) => (output === 'match' ? undefined : output));
    }
    case 'below': {
      const notes = rows.some(hasOutput) ? [warning(testsTheKey(gate))] : [];
      return [...notes, ...tripped(({ score }) => (score < gate.least ? `score ${score}` : undefined))];
    }
    case 'changed': {
      if (before.length === 0) return [nothingToCompare(run), ...tripped(() => undefined)];
      const changes = causesOfChange(diffPairs(before, rows));
      return tripped((row) => changes.get(nameOfPair(row)));
    }
  }
}

const testsTheKey = ({ condition }: Gate): string =>
  `--fail-on ${condition} tests the answer key's score, not how programs did. For that, use --fail-on wrong.`;
