import { skillsOf } from '../../../assignment/skills.ts';
import { check, readBoard, readWords } from '../../../engine/index.ts';
import { mistakesOf } from '../../mistakes/known-mistakes.ts';
import { type Mistake, type MistakeId, mistakeIds } from '../../mistakes/mistake.ts';
import { groupBy } from '../../names.ts';
import type { SolveMistakeId } from '../../solve/mistakes/solve-mistake.ts';
import { OTHER_SIZE_CASES } from '../board-sizes.ts';
import { type Case, type Exercise, theExam } from '../case.ts';
import { checklistOf, stepsTakenIn } from './checklist.ts';
import { itemKey } from './exam-checklist.ts';
import { type Objective, objectivesMetBy } from './objectives.ts';

export interface Audit {
  /** Mistakes that would get full marks. Each of `variants` completes "A program that ...". */
  readonly missed: { readonly id: MistakeId | SolveMistakeId; readonly variants: string[] }[];
  /** Parts of the rules that no case tries, out of `of` on that topic. */
  readonly untested: { readonly topic: string; readonly items: string[]; readonly of: number }[];
  /** Cases that break the exam's promises. */
  readonly unfair: { readonly case: string; readonly code: string; readonly message: string }[];
  /** Cases that add nothing, each with a case that stays and tests all that it does. */
  readonly redundant: { readonly case: string; readonly coveredBy: string }[];
}

export interface AuditOptions {
  /** The exam allows repeated letters on a board, so it must test backtracking. */
  readonly repeats?: boolean;
}

interface AuditedCase {
  readonly name: string;
  readonly met: ReadonlySet<Objective>;
}

/** On a board of unique letters there is never a second cell to try. */
export function possibleMistakes({ repeats }: AuditOptions, exercise: Exercise = theExam): Mistake[] {
  const lettersRepeat = repeats || exercise.course.game.board.repeatedLetters;
  const { knownMistakes } = mistakesOf(exercise);
  return knownMistakes.filter(({ id, optional }) => !optional && (lettersRepeat || id !== 'no-backtracking'));
}

function missedMistakes(met: ReadonlySet<Objective>, possible: readonly Mistake[]): Audit['missed'] {
  return mistakeIds.flatMap((id) => {
    const unexposed = possible.filter((mistake) => mistake.id === id && !met.has(mistake));
    const variants = [...new Set(unexposed.map(({ does }) => does))];
    return variants.length > 0 ? [{ id, variants }] : [];
  });
}

function untestedItems(met: ReadonlySet<Objective>, exercise: Exercise): Audit['untested'] {
  return Object.entries(checklistOf(exercise)).flatMap(([topic, all]) => {
    const items = all.filter((item) => !met.has(itemKey(topic, item)));
    return items.length > 0 ? [{ topic, items, of: all.length }] : [];
  });
}

function brokenPromises({ name, board, words, exercise }: Case, repeats: boolean): Audit['unfair'] {
  // The case's own result also warns of untidy files, which programs never see.
  const { game } = exercise.course;
  const read = readBoard(board, { qIsQu: game.qIsQu });
  const { warnings } = check(read, readWords(words), undefined, { rules: game, promises: game });
  const broken = warnings.filter(({ code }) => !(repeats && code === 'repeated-letters'));
  const unfair = broken.map(({ code, message }) => ({ case: name, code, message }));
  // The tile may be spelt Qu in any game that has it.
  if (!game.lowerCase && /[a-z]/.test((game.qIsQu ? board.replaceAll('Qu', 'Q') : board) + words)) {
    const message =
      'The files have lower-case letters, but the assignment promises none, so this case is unfair to students.';
    unfair.push({ case: name, code: 'lower-case', message });
  }
  return unfair;
}

const covers = (wider: AuditedCase, narrower: AuditedCase): boolean =>
  narrower.met.size > 0 && [...narrower.met].every((objective) => wider.met.has(objective));

/** A case that only several others replace is kept: it is what lets a student with one slip earn part of the marks. */
function redundantCases(cases: readonly AuditedCase[]): Audit['redundant'] {
  const kept: AuditedCase[] = [];
  const coverOf = new Map<string, string>();
  const widestFirst = cases.toSorted((a, b) => b.met.size - a.met.size);
  for (const candidate of widestFirst) {
    const cover = kept.find((wider) => covers(wider, candidate));
    if (cover) coverOf.set(candidate.name, cover.name);
    else kept.push(candidate);
  }
  return cases.flatMap(({ name }) => {
    const coveredBy = coverOf.get(name);
    return coveredBy === undefined ? [] : [{ case: name, coveredBy }];
  });
}

/** The first few cases that are not of the commonest size. Each is evidence of a skill, whatever else it tests. */
export function otherSizeCases(cases: readonly Case[]): Case[] {
  const { course } = cases[0]?.exercise ?? theExam;
  if (!skillsOf(course).includes('board-shape')) return [];
  const bySize = groupBy(cases, ({ result: { board } }) => `${board.length}x${board[0]?.length}`);
  const [, ...others] = [...bySize.values()].sort((a, b) => b.length - a.length);
  return others
    .flat()
    .filter(({ result }) => result.totals.valid > 0)
    .slice(0, OTHER_SIZE_CASES);
}

export function audit(cases: readonly Case[], { repeats = false }: AuditOptions = {}): Audit {
  const exercise = cases[0]?.exercise ?? theExam;
  const audited = cases.map((testCase) => ({
    name: testCase.name,
    met: new Set([...objectivesMetBy(testCase), ...stepsTakenIn(testCase)]),
  }));
  const metByAny = new Set(audited.flatMap(({ met }) => [...met]));
  const showBoardShape = otherSizeCases(cases).map(({ name }) => name);
  return {
    missed: missedMistakes(metByAny, possibleMistakes({ repeats }, exercise)),
    untested: untestedItems(metByAny, exercise),
    unfair: cases.flatMap((testCase) => brokenPromises(testCase, repeats)),
    redundant: redundantCases(audited).filter((each) => !showBoardShape.includes(each.case)),
  };
}

export const findsNothing = ({ missed, untested, unfair, redundant }: Audit): boolean =>
  [missed, untested, unfair, redundant].every((list) => list.length === 0);
