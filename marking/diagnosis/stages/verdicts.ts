import { behaviourWith, type Mistake } from '../../mistakes/mistake.ts';
import type { Behaviour } from '../../mistakes/model/behaviour.ts';
import type { Diagnosis, DiagnosisId } from '../diagnosis.ts';
import type { AlignedOutput } from '../outputs.ts';
import { couldBeChance } from '../search/chance.ts';
import {
  type CaseEvidence,
  evidenceIn,
  isRejection,
  notExplainedBy,
  printsLowerCase,
  type WrongVerdict,
  wrongVerdictsIn,
} from '../search/evidence.ts';
import { explainVerdicts } from '../search/explain-verdicts.ts';
import { type SharedMistake, sharedMistakes } from '../search/explanations.ts';
import { withShortestWord } from '../wording/example.ts';
import { diagnosisOf, inGeneralUnder } from '../wording/sentences.ts';
import { whyInvalid, whyValid } from '../wording/why-verdict.ts';
import { wordExample } from '../wording/word-example.ts';

/** A mistake that is in every explanation. */
interface Suspect extends SharedMistake {
  /** The variants that it has in the first explanation. */
  readonly variants: readonly Mistake[];
  /** The wrong verdicts that the rest of that explanation does not account for. */
  readonly causes: readonly WrongVerdict[];
}

/** Any fault can spoil a word or two, so it takes this many different ones to say that all are treated alike. */
const fewestWordsForAll = 5;

function hasEnoughWords({ id, causes }: Suspect): boolean {
  if (id !== 'accepts-all' && id !== 'rejects-all') return true;
  return new Set(causes.map(({ word }) => word)).size >= fewestWordsForAll;
}

/** Drops the suspects that reject valid words, if they could fit by luck. */
function beyondChance(suspects: readonly Suspect[], evidence: readonly CaseEvidence[]): readonly Suspect[] {
  // Lower case in the output is evidence of its own.
  const isSeenDirectly = ({ id }: Suspect): boolean => id === 'letter-case' && printsLowerCase(evidence);
  const doubtful = suspects.filter((suspect) => suspect.causes.some(isRejection) && !isSeenDirectly(suspect));
  const doubtfulIds = doubtful.map(({ id }) => id);
  return couldBeChance(doubtfulIds, evidence) ? suspects.filter((suspect) => !doubtful.includes(suspect)) : suspects;
}

/** A diagnosis with the shortest of these wrong verdicts as its example, or nothing if there are none. */
function describe(
  { id, does }: { id: DiagnosisId; does?: string },
  wrong: readonly WrongVerdict[],
  behaviour?: Behaviour,
): Diagnosis[] {
  const shortest = withShortestWord(wrong);
  if (!shortest) return [];
  const { testCase, verdicts } = shortest.onCase.output;
  const { course } = testCase.exercise;
  const line = verdicts[shortest.index]?.line ?? '';
  const { example, reason } = wordExample(testCase, shortest.word, line, shortest.onCase.models.valid[shortest.index]);
  const instance = reason
    ? `it accepted ${example.word || 'an empty word'}, ${whyInvalid(example, reason, testCase.exercise)}`
    : `it rejected ${example.word}, ${whyValid(example, shortest.word, id, course, behaviour)}`;
  return [diagnosisOf({ id, does: does ?? inGeneralUnder(course.game, id), instance, example })];
}

function describeSuspect(suspect: Suspect): Diagnosis[] {
  const { id, does, variants, causes } = suspect;
  // The clearest example is one that needs no other mistake.
  const needOthers = new Set(notExplainedBy(variants, causes));
  const causesAlone = causes.filter((verdict) => !needOthers.has(verdict));
  const variantIsKnown = does !== undefined || id === 'no-diagonals';
  const behaviour = variantIsKnown ? behaviourWith(variants, causes[0]?.onCase.output.testCase.exercise) : undefined;
  return describe(suspect, causesAlone.length > 0 ? causesAlone : causes, behaviour);
}

function describeLeftOver(wrong: readonly WrongVerdict[]): string {
  const faults: string[] = [];
  if (wrong.some(isRejection)) faults.push('rejects some valid words');
  if (!wrong.every(isRejection)) faults.push('accepts some invalid words');
  return `${faults.join(' and ')}, in a way that the grader could not put a name to`;
}

/** Why the program calls valid words invalid, or invalid words valid. */
export function diagnoseVerdicts(outputs: readonly AlignedOutput[]): Diagnosis[] {
  const evidence = outputs.map(evidenceIn);
  const wrong = wrongVerdictsIn(evidence);
  if (wrong.length === 0) return [];

  const explanations = explainVerdicts(evidence, wrong);
  const [explanation = []] = explanations;
  const suspects = sharedMistakes(explanations).map(({ id, does }): Suspect => {
    const variants = explanation.filter((mistake) => mistake.id === id);
    const others = explanation.filter((mistake) => mistake.id !== id);
    return { id, does, variants, causes: notExplainedBy(others, wrong) };
  });
  const named = beyondChance(suspects.filter(hasEnoughWords), evidence);
  const diagnoses = named.flatMap(describeSuspect);

  const namedVariants = named.flatMap(({ variants }) => variants);
  const allIsNamed = explanation.length > 0 && namedVariants.length === explanation.length;
  if (allIsNamed) return diagnoses;
  const leftOver = notExplainedBy(namedVariants, wrong);
  return [...diagnoses, ...describe({ id: 'unexplained', does: describeLeftOver(leftOver) }, leftOver)];
}
