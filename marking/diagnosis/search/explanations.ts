import { areCompatible, type Mistake, type ModelledId } from '../../mistakes/mistake.ts';

/** Mistakes that together make a program print what it did. */
export type Explanation = readonly Mistake[];

export const mostMistakes = 3;

/** Every set of this many candidates that one program could make together. */
export function combinations(candidates: readonly Mistake[], size: number): Generator<Explanation> {
  function* extend(chosen: Explanation, start: number): Generator<Explanation> {
    if (chosen.length === size) {
      yield chosen;
      return;
    }
    for (let index = start; index < candidates.length; index++) {
      const next = candidates[index];
      if (next && chosen.every((mistake) => areCompatible(mistake, next))) yield* extend([...chosen, next], index + 1);
    }
  }
  return extend([], 0);
}

/** Every smallest set of candidates that fits. */
export function simplestExplanations(
  candidates: readonly Mistake[],
  fits: (mistakes: Explanation) => boolean,
): Explanation[] {
  for (let size = 1; size <= mostMistakes; size++) {
    const found: Explanation[] = [];
    for (const mistakes of combinations(candidates, size)) {
      if (fits(mistakes)) found.push(mistakes);
    }
    if (found.length > 0) return found;
  }
  return [];
}

export interface SharedMistake {
  readonly id: ModelledId;
  /** Absent when the explanations differ on the variant. */
  readonly does?: string;
}

/** Empty if the explanation has no mistake with this id. */
function sentenceFor(id: ModelledId, explanation: Explanation): string {
  const variants = explanation.filter((mistake) => mistake.id === id);
  return variants.map(({ does }) => does).join(' and ');
}

/** What every explanation has in common, which is all that the evidence singles out. */
export function sharedMistakes(explanations: readonly Explanation[]): SharedMistake[] {
  const shared: SharedMistake[] = [];
  for (const id of new Set(explanations[0]?.map((mistake) => mistake.id))) {
    if (id === 'unexplained') continue;
    const sentences = explanations.map((explanation) => sentenceFor(id, explanation));
    if (sentences.includes('')) continue;
    const variantIsKnown = new Set(sentences).size === 1;
    shared.push({ id, does: variantIsKnown ? sentences[0] : undefined });
  }
  return shared;
}
