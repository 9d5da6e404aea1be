import type { Diagnosis } from '../../diagnosis/diagnosis.ts';
import { hasLettersOf } from '../board/puzzle.ts';
import { type Evidence, missedIn, sumOver } from '../slips/evidence.ts';
import { named } from './examples.ts';

const LEAST_BOARDS = 3;

/** A program whose words have nothing to do with the board. There is then nothing else to explain. */
export function diagnoseNoSearch(cases: readonly Evidence[]): Diagnosis[] {
  const whole = cases.filter(({ isWhole }) => isWhole);
  const missing = whole.filter((each) => missedIn(each).length > 0);
  if (cases.every(({ claims }) => claims.length === 0)) {
    const printsMore = missing.some(
      ({ unreadLines, puzzle }) => puzzle.due.size > 1 && unreadLines >= puzzle.due.size + LEAST_BOARDS,
    );
    if (printsMore) return named('unexplained', 'prints no word that the grader can read', missing);
    return named('unfinished', 'finds no word on any board', missing);
  }

  const claims = sumOver(cases, (each) => each.claims.length);
  const onBoard = sumOver(cases, (each) => each.claims.filter(({ word }) => hasLettersOf(each.puzzle, word)).length);
  if (2 * onBoard > claims) return [];
  const wrong = cases.filter((each) => each.wrong.length > 0);
  const offBoard = wrong.map((each) => ({ ...each, wrong: each.wrong.filter(({ flaw }) => flaw === 'off-board') }));
  if (missing.length === 0) return named('accepts-all', 'lists words without tracing them', offBoard);
  const lists = new Set(whole.map((each) => each.claims.map(({ word }) => word).join()));
  const isFixed = lists.size === 1 && whole.length >= LEAST_BOARDS;
  return isFixed ? named('same-report', 'lists the same words whatever the board', offBoard) : [];
}
