// A caller's rules, checked and made ready for the tuned loops.

import { examRules, POINTS_FORMULA, type Points, pointsFor, type Rules } from './rules.ts';

/** Equal rules mostly share one rulebook, so what was worked out under it can be kept with it. */
export interface Rulebook extends Rules {
  /** The points for a valid word of this many letters. */
  scoreOf(length: number): number;
}

/** A word's points fit in 32 bits, and the total of the longest list is exact. */
const MAX_POINTS = 1_000_000_000;
const TABULATED_LENGTHS = 33;
const MAX_KEPT_RULEBOOKS = 64;

function newRulebook(rules: Rules): Rulebook {
  const scores = Int32Array.from({ length: TABULATED_LENGTHS }, (_, length) => pointsFor(length, rules));
  return { ...rules, scoreOf: (length) => (length < TABULATED_LENGTHS ? scores[length]! : pointsFor(length, rules)) };
}

export const examRulebook: Rulebook = newRulebook(examRules);

const keyOf = ({ minLength, points, diagonals, wrap, reuseCells }: Rules): string =>
  JSON.stringify([minLength, points, diagonals, wrap, reuseCells]);

const EXAM_KEY = keyOf(examRules);
const rulebooks = new Map<string, Rulebook>();

export const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function checkWholeNumber(name: string, value: unknown, least: number, most: number): void {
  if (typeof value !== 'number') throw new TypeError(`${name} must be a number.`);
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

function checkPoints(points: Points): void {
  if (typeof points === 'string') {
    if (POINTS_FORMULA.test(points)) return;
    throw new RangeError(`rules.points must be a formula such as "length - 3", not ${JSON.stringify(points)}.`);
  }
  if (!isRecord(points) || Object.keys(points).length === 0) {
    throw new TypeError('rules.points must be a table such as { 3: 1, 5: 2 }, or a formula such as "length - 3".');
  }
  for (const [length, score] of Object.entries(points)) {
    if (!/^(0|[1-9]\d{0,8})$/.test(length)) throw new RangeError(`rules.points has "${length}", which is no length.`);
    checkWholeNumber(`rules.points[${length}]`, score, 0, MAX_POINTS);
  }
}

function checkedRules(given: Partial<Rules>): Rules {
  if (!isRecord(given)) throw new TypeError('rules must be an object such as { minLength: 4 }.');
  const { minLength = examRules.minLength, points = examRules.points } = given;
  const { diagonals = examRules.diagonals, wrap = examRules.wrap, reuseCells = examRules.reuseCells } = given;
  checkWholeNumber('rules.minLength', minLength, 1, Number.MAX_SAFE_INTEGER);
  if (points !== examRules.points) checkPoints(points);
  for (const [name, value] of Object.entries({ diagonals, wrap, reuseCells })) {
    if (typeof value !== 'boolean') throw new TypeError(`rules.${name} must be true or false.`);
  }
  return { minLength, points, diagonals, wrap, reuseCells };
}

/** What is left out is as in the exam, and other keys are ignored. Throws for rules that mean nothing. */
export function rulebookOf(given?: Partial<Rules>): Rulebook {
  if (given === undefined || given === examRulebook) return examRulebook;
  const rules = checkedRules(given);
  const key = keyOf(rules);
  if (key === EXAM_KEY) return examRulebook;
  let rulebook = rulebooks.get(key);
  if (!rulebook) {
    if (rulebooks.size === MAX_KEPT_RULEBOOKS) rulebooks.clear();
    // A copy, since the caller may go on to change its table.
    rulebook = newRulebook(structuredClone(rules));
    rulebooks.set(key, rulebook);
  }
  return rulebook;
}
