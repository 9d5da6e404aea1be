// Mistakes that show in the printed board: a size that is assumed, and a Qu tile that is taken for a Q.
import { skillsOf } from '../../../assignment/skills.ts';
import { byPrintedBoard, sizeOf } from '../../skills/evidence/board-sizes.ts';
import type { Diagnosis } from '../diagnosis.ts';
import { hasRightBoard, type Output } from '../outputs.ts';
import { differenceAbout } from '../wording/example.ts';
import { contrast, diagnosisOf } from '../wording/sentences.ts';

const misprints = (output: Output): boolean => !hasRightBoard(output);

/** `usable` leaves out the outputs on boards of a size that the program cannot read. */
export function diagnoseBoardSize(outputs: readonly Output[]): { diagnoses: Diagnosis[]; usable: readonly Output[] } {
  const hasSizes = outputs[0] && skillsOf(outputs[0].testCase.exercise.course).includes('board-shape');
  const split = hasSizes ? byPrintedBoard(outputs, misprints, ({ matches }) => !matches) : undefined;
  const first = split?.failed.find(misprints);
  if (!split || !first) return { diagnoses: [], usable: outputs };
  const { rows, columns } = sizeOf(first);
  const example = differenceAbout(first, 'row');
  const instance = `on a board of ${rows}x${columns} ${contrast(example)}`;
  const does = 'reads or prints the board rightly in some sizes only';
  return { diagnoses: [diagnosisOf({ id: 'board-shape', does, instance, example })], usable: split.assumed };
}

export function diagnosePlainQ(outputs: readonly Output[]): Diagnosis[] {
  const first = outputs.find(({ printsPlainQ }) => printsPlainQ);
  if (!first) return [];
  const example = differenceAbout(first, 'row');
  return [
    diagnosisOf({ id: 'qu-tile', does: 'prints the Qu tile as a plain Q', instance: contrast(example), example }),
  ];
}
