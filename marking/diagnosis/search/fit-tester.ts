import type { Behaviour } from '../../mistakes/model/behaviour.ts';
import { ModelProgram } from '../../mistakes/model/model-program.ts';
import type { CaseEvidence } from './evidence.ts';

/** The index of the first word, from `start` up to `end`, whose verdict none of the behaviours gives. */
function firstMisfit(
  behaviours: readonly Behaviour[],
  { models, accepted }: CaseEvidence,
  start: number,
  end: number,
): number | undefined {
  const programs = behaviours.map((behaviour) => new ModelProgram(behaviour, models.input));
  // A program that carries cells over from word to word must see every word.
  const carriesOver = behaviours.some(({ carryOver }) => carryOver);
  for (let index = carriesOver ? 0 : start; index < end; index++) {
    let fits = false;
    for (const program of programs) {
      if (program.accepts(index) === accepted[index]) fits = true;
    }
    if (!fits) return index;
  }
  return undefined;
}

/** Tests guesses at one program's behaviour against its verdicts. */
export class FitTester {
  readonly #evidence: readonly CaseEvidence[];
  /** Thousands of guesses fail on the same few words, so those are tried first, starting with the latest. */
  readonly #counterexamples: { onCase: CaseEvidence; index: number }[] = [];

  constructor(evidence: readonly CaseEvidence[]) {
    this.#evidence = evidence;
  }

  /** Whether each verdict is what at least one of these behaviours gives. */
  fits(...behaviours: Behaviour[]): boolean {
    for (const [position, { onCase, index }] of this.#counterexamples.entries()) {
      if (firstMisfit(behaviours, onCase, index, index + 1) === undefined) continue;
      this.#counterexamples.splice(position, 1);
      this.#counterexamples.unshift({ onCase, index });
      return false;
    }
    for (const onCase of this.#evidence) {
      const index = firstMisfit(behaviours, onCase, 0, onCase.accepted.length);
      if (index === undefined) continue;
      this.#counterexamples.unshift({ onCase, index });
      return false;
    }
    return true;
  }
}
