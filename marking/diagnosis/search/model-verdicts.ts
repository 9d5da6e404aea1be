import type { Exercise } from '../../cases/case.ts';
import type { PreparedCase } from '../../cases/prepared-case.ts';
import { behaviourWith, type Mistake } from '../../mistakes/mistake.ts';
import { rightBehaviourOf } from '../../mistakes/model/behaviour.ts';
import { acceptedBy, type ProgramInput } from '../../mistakes/model/model-program.ts';

/** What the models say of one list of words. */
export class ModelVerdicts {
  readonly input: ProgramInput;
  /** The right verdict on each word. */
  readonly valid: readonly boolean[];
  readonly #exercise: Exercise;
  readonly #misjudged = new Map<Mistake, number[]>();

  constructor(input: ProgramInput, exercise: Exercise) {
    this.#exercise = exercise;
    this.input = input;
    this.valid = acceptedBy(rightBehaviourOf(exercise), input);
  }

  /** The indexes of the words that this mistake, alone, gets wrong. */
  misjudgedBy(mistake: Mistake): readonly number[] {
    const known = this.#misjudged.get(mistake);
    if (known) return known;
    const accepted = acceptedBy(behaviourWith([mistake], this.#exercise), this.input);
    const misjudged: number[] = [];
    for (let index = 0; index < accepted.length; index++) {
      if (accepted[index] !== this.valid[index]) misjudged.push(index);
    }
    this.#misjudged.set(mistake, misjudged);
    return misjudged;
  }
}

const knownByCase = new WeakMap<PreparedCase, Map<string, ModelVerdicts>>();

/** For the words that a program read from a case. They are worked out once and shared by the whole class. */
export function modelVerdictsOn(testCase: PreparedCase, words: readonly string[]): ModelVerdicts {
  const knownByWords = knownByCase.get(testCase) ?? new Map<string, ModelVerdicts>();
  knownByCase.set(testCase, knownByWords);
  // Nearly every program reads the case's own list, which is then not joined into a long key.
  const key = words === testCase.input.words ? 'as typed' : JSON.stringify(words);
  const verdicts = knownByWords.get(key) ?? new ModelVerdicts({ ...testCase.input, words }, testCase.exercise);
  knownByWords.set(key, verdicts);
  return verdicts;
}
