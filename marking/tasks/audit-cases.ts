// The audit of a set of cases under any task. Under `both`, the lists and the boards are each audited.
import { type Audit, type AuditOptions, audit } from '../cases/audit/audit.ts';
import { fewestCases } from '../cases/audit/fewest-cases.ts';
import { type MistakeCost, mistakeCosts, pointsEarnedOn } from '../cases/audit/mistake-costs.ts';
import { type Case, theExam } from '../cases/case.ts';
import type { Exam } from '../exam.ts';
import { groupBy } from '../names.ts';
import type { Attempt } from '../output/ending.ts';
import { auditSolving, fewestBoards } from '../solve/cases/audit-solving.ts';
import { solvingCosts } from '../solve/cases/solving-costs.ts';
import { partsOf } from './parts.ts';

const taskOf = ([first]: readonly Case[]): string => (first?.exercise ?? theExam).course.task;
const solvePartOf = (whole: Case): Case => whole.parts?.solve ?? whole;

export function auditCases(cases: readonly Case[], options: AuditOptions): Audit {
  if (taskOf(cases) === 'check') return audit(cases, options);
  const ofBoards = auditSolving(cases.map(solvePartOf));
  if (taskOf(cases) === 'solve') return ofBoards;

  const ofLists = audit(cases, options);
  const missed = [...groupBy([...ofLists.missed, ...ofBoards.missed], ({ id }) => id)];
  return {
    missed: missed.map(([id, found]) => ({ id, variants: [...new Set(found.flatMap(({ variants }) => variants))] })),
    untested: [...ofLists.untested, ...ofBoards.untested],
    unfair: ofLists.unfair,
    // A list that adds nothing may lie beside a board that does.
    redundant: [],
  };
}

/** The part of `pool` that `audit --fix` adds. */
export function casesToAdd(own: readonly Case[], pool: readonly Case[], thorough: boolean): Case[] {
  const forLists = taskOf(pool) === 'solve' ? [] : fewestCases(own, pool, thorough);
  if (taskOf(pool) === 'check') return forLists;
  const forBoards = fewestBoards([...own, ...forLists].map(solvePartOf), pool.map(solvePartOf), thorough);
  return pool.filter((testCase) => forLists.includes(testCase) || forBoards.includes(solvePartOf(testCase)));
}

/** Each mistake is made in one part of the report, and the rest is right. */
export function costsOfMistakes(exam: Exam, options: AuditOptions): MistakeCost[] {
  const { cases } = exam;
  const inLists = taskOf(cases) === 'solve' ? [] : mistakeCosts(exam, options);
  if (taskOf(cases) === 'check') return inLists;
  const pointsFor = pointsEarnedOn(exam);
  const inBoards = solvingCosts(cases.map(solvePartOf), (attempts) =>
    pointsFor(attempts.map((attempt, index) => withOtherParts(attempt, cases[index]))),
  );
  return [...inLists, ...inBoards];
}

function withOtherParts({ printed, ending }: Attempt, whole: Case | undefined): Attempt {
  const parts = whole ? partsOf(whole) : [];
  return { printed: Buffer.concat(parts.map(([name, { report }]) => (name === 'solve' ? printed : report))), ending };
}
