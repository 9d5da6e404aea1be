import { type Exercise, theExam } from '../../cases/case.ts';
import { behaviourWith, type Mistake } from '../../mistakes/mistake.ts';
import { hasLowerCase } from '../../mistakes/model/letter-case.ts';
import { acceptedBy } from '../../mistakes/model/model-program.ts';
import type { AlignedOutput } from '../outputs.ts';
import { type ModelVerdicts, modelVerdictsOn } from './model-verdicts.ts';

/** One program's verdicts on one case, beside those of the models. */
export interface CaseEvidence {
  readonly output: AlignedOutput;
  /** The program's verdict on each word. */
  readonly accepted: readonly boolean[];
  readonly models: ModelVerdicts;
}

export const evidenceIn = (output: AlignedOutput): CaseEvidence => ({
  output,
  accepted: output.verdicts.map(({ valid }) => valid),
  models: modelVerdictsOn(output.testCase, output.wordsRead),
});

export const exerciseOf = ([first]: readonly CaseEvidence[]): Exercise => first?.output.testCase.exercise ?? theExam;

export const printsLowerCase = (evidence: readonly CaseEvidence[]): boolean =>
  evidence.some(({ output }) => hasLowerCase(output.board) || output.verdicts.some(({ word }) => hasLowerCase(word)));

export interface WrongVerdict {
  readonly onCase: CaseEvidence;
  readonly index: number;
  /** As typed. */
  readonly word: string;
}

export const isRejection = ({ onCase, index }: WrongVerdict): boolean => !onCase.accepted[index];

export function wrongVerdictsIn(evidence: readonly CaseEvidence[]): WrongVerdict[] {
  const wrong: WrongVerdict[] = [];
  for (const onCase of evidence) {
    for (const [index, word] of onCase.output.wordsRead.entries()) {
      if (onCase.accepted[index] !== onCase.models.valid[index]) wrong.push({ onCase, index, word });
    }
  }
  return wrong;
}

/** The wrong verdicts that a program with only these mistakes would not give. */
export function notExplainedBy(mistakes: readonly Mistake[], wrong: readonly WrongVerdict[]): WrongVerdict[] {
  const behaviour = behaviourWith(mistakes, wrong[0]?.onCase.output.testCase.exercise);
  const predicted = new Map<CaseEvidence, boolean[]>();
  for (const { onCase } of wrong) {
    if (!predicted.has(onCase)) predicted.set(onCase, acceptedBy(behaviour, onCase.models.input));
  }
  return wrong.filter(({ onCase, index }) => predicted.get(onCase)?.[index] !== onCase.accepted[index]);
}
