import { mistakesOf } from '../../mistakes/known-mistakes.ts';
import type { ModelledId } from '../../mistakes/mistake.ts';
import { type CaseEvidence, exerciseOf } from './evidence.ts';

/** For each mistake named, the odds against a fit by chance must be at least this. */
const leastOdds = 3;

/** How many valid words the program gave this verdict. A word counts once in each case. */
function countValidWords(evidence: readonly CaseEvidence[], verdict: boolean): number {
  let count = 0;
  for (const { models, accepted } of evidence) {
    const words = models.input.words.filter((_, index) => models.valid[index] && accepted[index] === verdict);
    count += new Set(words).size;
  }
  return count;
}

/**
 * Whether these mistakes could match the rejected words by luck. A wrongly accepted word shows which rule went
 * unchecked, but any fault can reject a valid one, and among a few words some direction always fits. So the ways
 * to choose the rejected words must well outnumber the variants that were tried.
 */
export function couldBeChance(ids: readonly ModelledId[], evidence: readonly CaseEvidence[]): boolean {
  const accepted = countValidWords(evidence, true);
  const rejected = countValidWords(evidence, false);
  let waysToChoose = 1;
  for (let count = 1; count <= rejected; count++) waysToChoose *= (accepted + count) / count;
  const { verdictMistakes } = mistakesOf(exerciseOf(evidence));
  const countVariants = (id: ModelledId): number => verdictMistakes.filter((mistake) => mistake.id === id).length;
  let waysNeeded = 1;
  for (const id of ids) waysNeeded *= leastOdds * countVariants(id);
  return waysToChoose < waysNeeded;
}
