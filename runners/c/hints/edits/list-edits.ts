import type { Course } from '../../../../assignment/course.ts';
import type { Symptoms } from '../../../../marking/hints/inspector.ts';
import type { CSource } from '../source/c-source.ts';
import { warningsIn } from '../warnings.ts';
import { constantEdits } from './constant-edits.ts';
import type { Edit } from './edit.ts';
import { inputEdits } from './input-edits.ts';
import { memoryEdits } from './memory-edits.ts';
import { missingStatements } from './missing-statements.ts';
import { nameEdits } from './name-edits.ts';
import { operatorEdits } from './operator-edits.ts';
import { printEdits } from './print-edits.ts';
import { statementEdits } from './statement-edits.ts';

/** About 1,000 lines. Listing the edits takes time that grows with the square of this. */
const mostNodes = 15_000;

/** Every small edit, the likeliest first: by its rank, and then by how near it is to where the program went wrong. */
export function listEdits(source: CSource, course: Course, symptoms: Symptoms): Edit[] {
  if (source.nodes.length > mostNodes) return [];
  const warnings = warningsIn(source);
  const edits = [
    ...warnings.flatMap((warning) => warning.edits),
    ...memoryEdits(source, symptoms.sightings),
    ...inputEdits(source, course.program, symptoms),
    ...printEdits(source, course.report, symptoms),
    ...operatorEdits(source),
    ...constantEdits(source, course.game, symptoms),
    ...missingStatements(source),
    ...statementEdits(source),
    ...nameEdits(source),
  ];

  const suspectLines = [...warnings, ...symptoms.sightings].flatMap(({ line }) => line ?? []);
  // An edit on such a line counts as one rank likelier, and then some.
  const orderOf = ({ rank, line }: Edit): number =>
    (suspectLines.includes(line) ? Math.max(0, rank - 2) : rank) + rank / 10;
  const distinct = new Map<string, Edit>();
  for (const edit of edits.sort((a, b) => orderOf(a) - orderOf(b))) {
    const key = JSON.stringify([
      edit.message,
      edit.changes.map((change) => change.kind !== 'at-start' && change.node.start),
    ]);
    if (!distinct.has(key)) distinct.set(key, edit);
  }
  return [...distinct.values()];
}
