// What counts as a change to a pair. docs/automation.md gives the same rules.
import { submissionFiles, zipRowId } from '../../../pipeline/keys.ts';
import { type Row, sameVersions } from '../../../pipeline/row.ts';
import type { Change, Diff } from '../../../views/format-diff.ts';
import { changesBetween, diffByName, type Fields } from './changes.ts';

export function diffPairs(before: readonly Row[], after: readonly Row[]): Diff {
  const byName = (rows: readonly Row[]): Map<string, Row> => new Map(rows.map((row) => [nameOfPair(row), row]));
  return { kind: 'pairs', ...diffByName(byName(before), byName(after), changesOf) };
}

/** The row about a run's zip has the run's name in its path. */
export const nameOfPair = ({ run, path }: Row): string => (path === zipRowId(run).path ? '../RUN.zip' : path);

function changesOf(before: Row, after: Row): Change[] {
  const changes = changesBetween(fieldsOf(before), fieldsOf(after));
  return changes.length > 0 ? changes : changesInDetail(before, after);
}

/** Not the message, which can hold the run's name, and which another release may word differently. */
function fieldsOf(row: Row): Fields {
  const { status } = row;
  if (status === 'waiting') return { status, files: submissionFiles.filter((name) => name in row.inputs).join(' ') };
  if (status !== 'graded') return { status };
  return {
    status,
    output: row.output ?? null,
    score: row.score,
    valid: row.valid,
    invalid: row.invalid,
    reasons: reasonsOf(row),
    bestScore: row.bestScore ?? null,
    warnings: row.warnings,
    'report.txt': row.outputs['report.txt'],
  };
}

/** `2 not-adjacent, 1 too-short`, in an order that does not depend on the store. */
function reasonsOf({ reasons = {} }: Row): string {
  return Object.entries(reasons)
    .filter(([, count]) => count > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([reason, count]) => `${count} ${reason}`)
    .join(', ');
}

/**
 * result.json also has the words that a course's report leaves out, where a program's output differs, and why a pair
 * was rejected. From the very same files, only a release that writes more detail gives another one.
 */
function changesInDetail(before: Row, after: Row): Change[] {
  if (sameVersions(before.inputs, after.inputs)) return [];
  const resultOf = ({ outputs }: Row): Fields => ({ 'result.json': outputs['result.json'] });
  const changes = changesBetween(resultOf(before), resultOf(after));
  if (changes.length === 0 || before.message === after.message) return changes;
  return [{ field: 'message', from: before.message, to: after.message }];
}
