import { check, readBoard, readWords } from '../../../engine/index.ts';
import { type MistakeId, mistakeIds } from '../../diagnosis/diagnosis.ts';
import { knownMistakes } from '../../mistakes/known-mistakes.ts';
import type { Case } from '../case.ts';
import { checklist, itemKey } from './coverage.ts';
import { type Point, testedBy } from './tested.ts';

export interface Audit {
  /** Mistakes that would get full marks. Each of `variants` completes "A program that ...". */
  readonly missed: { readonly id: MistakeId; readonly variants: string[] }[];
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

function missed(tested: ReadonlySet<Point>, repeats: boolean): Audit['missed'] {
  return mistakeIds.flatMap((id) => {
    const unseen = knownMistakes.filter((mistake) => mistake.id === id && !tested.has(mistake));
    const variants = [...new Set(unseen.map(({ does }) => does))];
    return variants.length > 0 && (repeats || id !== 'no-backtracking') ? [{ id, variants }] : [];
  });
}

const untested = (tested: ReadonlySet<Point>): Audit['untested'] =>
  Object.entries(checklist)
    .map(([topic, all]) => ({ topic, items: all.filter((item) => !tested.has(itemKey(topic, item))), of: all.length }))
    .filter(({ items }) => items.length > 0);

const unfair = ({ name, board, words }: Case, repeats: boolean): Audit['unfair'] =>
  check(readBoard(board), readWords(words))
    .warnings.filter(({ code }) => !repeats || code !== 'repeated-letters')
    .map(({ code, message }) => ({ case: name, code, message }));

/** A case that only several others replace is kept: it is what lets a student with one slip earn part of the marks. */
function redundant(cases: readonly { name: string; tests: ReadonlySet<Point> }[]): Audit['redundant'] {
  const kept: (typeof cases)[number][] = [];
  const found = new Map<string, string>();
  for (const candidate of cases.toSorted((a, b) => b.tests.size - a.tests.size)) {
    const points = [...candidate.tests];
    const other = points.length > 0 && kept.find(({ tests }) => points.every((point) => tests.has(point)));
    if (other) found.set(candidate.name, other.name);
    else kept.push(candidate);
  }
  return cases.flatMap(({ name }) => {
    const coveredBy = found.get(name);
    return coveredBy === undefined ? [] : [{ case: name, coveredBy }];
  });
}

export function audit(cases: readonly Case[], { repeats = false }: AuditOptions = {}): Audit {
  const each = cases.map((testCase) => ({ name: testCase.name, tests: testedBy(testCase) }));
  const tested = new Set(each.flatMap(({ tests }) => [...tests]));
  return {
    missed: missed(tested, repeats),
    untested: untested(tested),
    unfair: cases.flatMap((testCase) => unfair(testCase, repeats)),
    redundant: redundant(each),
  };
}

export const findsNothing = (found: Audit): boolean => Object.values(found).every((list) => list.length === 0);
