import { allOf, plural } from '../../engine/wording.ts';
import { hasNewLikeness } from '../marks/decisions/checked.ts';
import type { MarkedRun, MarkedStudent, Review, Similar } from '../marks/marked-run.ts';
import type { Dialect } from './dialects/dialect.ts';
import { dialectOf } from './dialects/dialects.ts';
import { fingerprintClass } from './fingerprints.ts';
import { type Likeness, likenesses } from './likenesses.ts';
import { valuesOf } from './tokens.ts';

/** Hundreds may hand in one program, and each need not list all the rest. */
const MOST_LISTED = 10;
const MOST_NAMED = 3;

/** The programs that are most like one student's. */
export interface SimilarPrograms {
  readonly similar: readonly Similar[];
  /** Those that are not listed included. */
  readonly count: number;
}

/** By the student's name. It leaves out whoever has none. */
export type SimilarInClass = ReadonlyMap<string, SimilarPrograms>;

/** The slow part, which depends only on the names, the sources and the course. */
export function findSimilarPrograms(run: MarkedRun): SimilarInClass {
  const inClass = new Map<string, SimilarPrograms>();
  if (run.students.length < 2) return inClass;
  const likestFirst = ordering(dialectOf(run.settings));
  for (const [student, found] of likenesses(fingerprintClass(run))) {
    if (found.length === 0) continue;
    const similar = likestFirst(student, found)
      .slice(0, MOST_LISTED)
      .map(({ other, similarity }) => ({ student: other.student, similarity }));
    inClass.set(student.student, { similar, count: found.length });
  }
  return inClass;
}

/** The run, with each student's `similar` filled in, and the review that goes with it. */
export function withSimilarPrograms(run: MarkedRun, inClass = findSimilarPrograms(run)): MarkedRun {
  function reported(student: MarkedStudent): MarkedStudent {
    const found = inClass.get(student.student);
    if (!found) return student;
    if (!hasNewLikeness(found.similar, student.checked)) return { ...student, similar: found.similar };
    return { ...student, similar: found.similar, review: [...student.review, reviewOf(found.similar, found.count)] };
  }
  return { ...run, students: run.students.map(reported) };
}

/** Of programs that are equally alike, one with the very same strings and numbers comes first. */
function ordering(dialect: Dialect): (student: MarkedStudent, found: readonly Likeness[]) => Likeness[] {
  const known = new Map<MarkedStudent, string>();
  function values(student: MarkedStudent): string {
    const text = known.get(student) ?? valuesOf(student.program?.source ?? '', dialect).join();
    known.set(student, text);
    return text;
  }
  return (student, found) => {
    const hasSameValues = ({ other }: Likeness): number => Number(values(other) === values(student));
    return found.toSorted((a, b) => b.similarity - a.similarity || hasSameValues(b) - hasSameValues(a));
  };
}

function reviewOf(similar: readonly Similar[], count: number): Review {
  const named = similar.slice(0, MOST_NAMED).map(({ student, similarity }) => `${student} (${percent(similarity)})`);
  if (count > named.length) named.push(plural(count - named.length, 'other'));
  return { reason: 'similar', message: `The program is much like ${count > 1 ? 'those' : 'that'} of ${allOf(named)}.` };
}

export const percent = (similarity: number): string => `${Math.round(similarity * 100)}%`;
