import type { Course } from '../../../../assignment/course.ts';
import type { DiagnosisId } from '../../../../marking/diagnosis/diagnosis.ts';
import type { Symptoms } from '../../../../marking/hints/inspector.ts';
import type { CSource } from '../source/c-source.ts';
import { isLoop } from '../source/shapes.ts';
import { ancestorsOf } from '../source/syntax.ts';
import { warningsIn } from '../warnings.ts';
import { constantEdits } from './constant-edits.ts';
import type { Edit } from './edit.ts';
import { inputEdits, keyboardEdits } from './input-edits.ts';
import { memoryEdits } from './memory-edits.ts';
import { missingStatements } from './missing-statements.ts';
import { nameEdits } from './name-edits.ts';
import { operatorEdits } from './operator-edits.ts';
import { printEdits } from './print-edits.ts';
import { statementEdits } from './statement-edits.ts';

/** About 1,000 lines. Listing the edits takes time that grows with the square of this. */
const mostNodes = 15_000;
/** Each loop is searched again for every loop around it. */
const deepestLoop = 20;

/** What the code of an edit looks like, where it could mend a known mistake. */
const suggestedBy: Partial<Record<DiagnosisId, RegExp>> = {
  'state-leak': /^memset|^[\w[\]]+ = (0|1|true|false);$/,
  'reuses-cells': /\] = (1|true);$/,
  'loose-adjacency': /\babs\(/,
  total: /\+=|^(\w+) ?= ?\1 ?\+/,
  'letter-case': /toupper/,
};

/** Every small edit, the likeliest first: by its rank, and then by how near it is to where the program went wrong. */
export function listEdits(source: CSource, course: Course, symptoms: Symptoms): Edit[] {
  if (source.nodes.length > mostNodes) return [];
  if (source.nodes.some((node) => isLoop(node) && ancestorsOf(node).filter(isLoop).length >= deepestLoop)) return [];
  const warnings = warningsIn(source);
  const waits = symptoms.sightings.filter(({ what }) => what === 'stdin' && course.program.input !== 'stdin');
  const waitingLines = waits.flatMap(({ line }) => line ?? []);
  const general = [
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

  // Any other change to a loop that waits for typing would pass only because nothing is typed here.
  const hangsOnKeyboard = (line: number): boolean =>
    waitingLines.includes(line) && symptoms.sightings.some((each) => each.what === 'endless' && each.line === line);
  const edits = [...keyboardEdits(source, waitingLines), ...general.filter(({ line }) => !hangsOnKeyboard(line))];

  const suspectLines = [...warnings, ...symptoms.sightings].flatMap(({ line }) => line ?? []);
  const suggestions = symptoms.diagnoses.flatMap((id) => suggestedBy[id] ?? []);
  const isSuggested = ({ line, changes }: Edit): boolean =>
    suspectLines.includes(line) || changes.some(({ text }) => suggestions.some((pattern) => pattern.test(text)));
  // Such an edit goes ahead of those that are one rank likelier.
  const orderOf = (edit: Edit): number => edit.rank - (isSuggested(edit) ? 1.5 : 0);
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
