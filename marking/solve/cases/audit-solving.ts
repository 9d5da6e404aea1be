// The holes in a set of boards for a task that finds words. Each function takes the solve parts of the cases.
import { unfairBoard } from '../../../engine/check/case-warnings.ts';
import type { Audit } from '../../cases/audit/audit.ts';
import { fewestFrom } from '../../cases/audit/fewest-cases.ts';
import type { Case } from '../../cases/case.ts';
import { groupBy } from '../../names.ts';
import { type Aim, type Aims, aimsOf } from './aims.ts';
import { solvedBoardOf } from './solved-board.ts';

function unmetBy(cases: readonly Case[], { all }: Aims): Aim[] {
  const boards = cases.map(solvedBoardOf).sort((a, b) => a.board.flat().length - b.board.flat().length);
  return all.filter((aim) => !boards.some(aim.accepts));
}

function missedMistakes(unmet: readonly Aim[]): Audit['missed'] {
  const mistakes = unmet.flatMap(({ mistake }) => mistake ?? []);
  return [...groupBy(mistakes, ({ id }) => id)].map(([id, ways]) => ({
    id,
    variants: [...new Set(ways.map(({ does }) => does))],
  }));
}

function untestedRules(unmet: readonly Aim[], all: readonly Aim[]): Audit['untested'] {
  const rules = unmet.flatMap(({ rule }) => rule ?? []);
  return [...groupBy(rules, ({ topic }) => topic)].map(([topic, items]) => ({
    topic,
    items: items.map(({ item }) => item),
    of: all.filter(({ rule }) => rule?.topic === topic).length,
  }));
}

function brokenPromises({ name, result, exercise }: Case): Audit['unfair'] {
  const warnings = unfairBoard(result.board, 'board.txt', exercise.course.game);
  return warnings.map(({ code, message }) => ({ case: name, code, message }));
}

/** Only a copy is redundant, since any other board may catch a mistake that has no model. */
function copiesAmong(cases: readonly Case[]): Audit['redundant'] {
  return cases.flatMap(({ name, board, words }) => {
    const first = cases.find((other) => other.board === board && other.words === words);
    return first && first.name !== name ? { case: name, coveredBy: first.name } : [];
  });
}

/** A mistake or a rule is reported only if a board is known that would test it, under these rules and this dictionary. */
export function auditSolving(cases: readonly Case[]): Audit {
  const [first] = cases;
  if (!first) throw new Error('An audit needs at least one case.');
  const aims = aimsOf(first.exercise);
  const unmet = unmetBy(cases, aims).filter((aim) => aims.exampleOf(aim));
  return {
    missed: missedMistakes(unmet),
    untested: untestedRules(unmet, aims.all),
    unfair: cases.flatMap(brokenPromises),
    redundant: copiesAmong(cases),
  };
}

/** The smallest part of `pool` that exposes every mistake which `cases` miss and, if `thorough`, tries every rule. */
export function fewestBoards(cases: readonly Case[], pool: readonly Case[], thorough: boolean): Case[] {
  const [first] = pool;
  if (!first) return [];
  const wanted = unmetBy(cases, aimsOf(first.exercise)).filter(({ mistake }) => thorough || mistake);
  const solved = pool.map((testCase) => ({ testCase, ...solvedBoardOf(testCase) }));
  const choices = wanted.map((aim) => solved.filter(aim.accepts).map(({ testCase }) => testCase));
  const possible = choices.filter((choice) => choice.length > 0);
  return fewestFrom(pool, possible);
}
