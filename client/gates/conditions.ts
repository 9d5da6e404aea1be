// The conditions of --fail-on, and the notice that says who tripped one.
import { GraderError } from '../../engine/grader-error.ts';
import { plural, quote, visible } from '../../engine/wording.ts';
import { type Change, changeText, type Diff, nouns } from '../../views/format-diff.ts';
import { failure, type Notice, warning } from '../../views/notice.ts';
import type { Reporting } from '../reporter.ts';

export type Condition = 'wrong' | 'changed' | `below:${number}`;

export interface GateOptions {
  /**
   * `wrong`: a program's output does not match. `changed`: a result differs from what the run held before.
   * `below:N`: a score or a mark is under N. The call returns as usual, and gives `onNotice` a `GateNotice` for each
   * condition that fails.
   */
  readonly failOn?: Condition | readonly Condition[];
}

/** A notice of the level `error`. */
export interface GateNotice extends Notice {
  readonly failOn: Condition;
  /** The paths of the pairs, or the names of the students. Empty where the condition could not be tested. */
  readonly tripped: readonly string[];
}

export type Gate =
  | { readonly kind: 'wrong'; readonly condition: Condition }
  | { readonly kind: 'changed'; readonly condition: Condition }
  | { readonly kind: 'below'; readonly condition: Condition; readonly least: number };

/** Why each pair or student tripped a gate, by their name. */
export type Causes = ReadonlyMap<string, string>;

export function readGates({ failOn, onNotice }: GateOptions & Reporting): Gate[] {
  const given: unknown[] = [failOn].flat();
  if (!given.every((each) => typeof each === 'string')) {
    throw new GraderError('usage', 'The option failOn must be a string, or a list of strings.');
  }
  const conditions = new Set(given.flatMap((each) => each.split(',')).map((each) => each.trim()));
  const gates = [...conditions].map(readGate);
  if (!onNotice) {
    throw new GraderError('usage', 'The option failOn reports through onNotice. Give that too, or nobody would hear.');
  }
  return gates;
}

function readGate(text: string): Gate {
  if (text === 'wrong' || text === 'changed') return { kind: text, condition: text };
  const digits = /^below:(\d{1,15}(\.\d+)?)$/.exec(text)?.[1];
  if (digits === undefined) {
    throw new GraderError('usage', `--fail-on takes wrong, changed or below:N, such as below:50, not ${quote(text)}.`);
  }
  const least = Number(digits);
  return { kind: 'below', condition: `below:${least}`, least };
}

/** A warning, since a job whose store is new every night would never fail. */
export const nothingToCompare = (run: string): Notice =>
  warning(`--fail-on changed has nothing to compare with, since the run "${run}" held no results.`);

/** Grading and marking never remove anyone, so only the added and the changed count. */
export function causesOfChange({ added, changed }: Diff): Causes {
  return new Map([
    ...added.map((name) => [name, 'added'] as const),
    ...changed.map(({ name, changes }) => [name, inOneLine(changes)] as const),
  ]);
}

/** One slip can change the outcome of every case. */
const MOST_CHANGES_SHOWN = 4;

function inOneLine(changes: readonly Change[]): string {
  const shown = changes.slice(0, MOST_CHANGES_SHOWN).map(changeText);
  if (changes.length > shown.length) shown.push(`and ${changes.length - shown.length} more`);
  return shown.join('; ');
}

export function cannotTest({ condition }: Gate, why: string): GateNotice {
  return { ...failure(`--fail-on ${condition}: ${why}`), failOn: condition, tripped: [] };
}

/** Enough for most classes. A run can have 100,000 pairs. */
const MOST_NAMED = 200;

export function trippedBy({ condition }: Gate, kind: Diff['kind'], causes: Causes): GateNotice[] {
  if (causes.size === 0) return [];
  const named = [...causes].slice(0, MOST_NAMED).map(([name, cause]) => visible(`  ${name}: ${cause}`));
  const rest = causes.size > MOST_NAMED ? [`  and ${causes.size - MOST_NAMED} more`] : [];
  const heading = `--fail-on ${condition}: tripped by ${plural(causes.size, nouns[kind])}.`;
  return [{ ...failure([heading, ...named, ...rest].join('\n')), failOn: condition, tripped: [...causes.keys()] }];
}
