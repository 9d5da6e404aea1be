import type { MendingEdit } from '../mending/mended.ts';
import type { Hint, MarkedRun, MarkedStudent, Mended, Part, Review } from './marked-run.ts';
import { givesEdit, placeOf } from './source-notes.ts';

/** The same marks, with the line of each fix and mending edit but not the edit, whichever way they are then printed. */
export function withoutFixes(run: MarkedRun): MarkedRun {
  return { ...run, students: run.students.map(withoutEdits) };
}

function withoutEdits(student: MarkedStudent): MarkedStudent {
  const { mended } = student;
  const hints = hintsWithoutEdits(student.hints, mended?.edits ?? []);
  if (!mended) return { ...student, hints };
  return {
    ...student,
    hints,
    mended: { ...mended, edits: mended.edits.map((edit) => ({ ...edit, message: mendingMessage(edit) })) },
    parts: student.parts.map((part) => partWithoutEdits(part, mended)),
    review: student.review.map((review) => reviewWithoutEdits(review, mended)),
  };
}

function hintsWithoutEdits(hints: readonly Hint[], edits: readonly MendingEdit[]): Hint[] {
  const isMending = (hint: Hint): boolean => edits.some((edit) => givesEdit(hint, edit));
  const fixCount = hints.filter(({ kind }) => kind === 'fix').length;
  return hints.map((hint) => {
    if (hint.kind !== 'fix') return hint;
    // The summary gives the edit too.
    const { summary: _summary, ...rest } = hint;
    return { ...rest, message: isMending(hint) ? mendingMessage(hint) : fixMessage(hint, fixCount) };
  });
}

function smallChangeAt(edit: MendingEdit): string {
  const place = placeOf(edit);
  return place === undefined ? 'A small change' : `A small change at ${place}`;
}

const mendingMessage = (edit: MendingEdit): string => `${smallChangeAt(edit)} is needed to run the program.`;

function fixMessage(hint: Hint, fixCount: number): string {
  if (fixCount === 1) return `${smallChangeAt(hint)} makes the program pass every case.`;
  return `${smallChangeAt(hint)} is one of ${fixCount} that together make the program pass every case.`;
}

// These two are written afresh, so that nothing depends on how their text quotes an edit.

function partWithoutEdits(part: Part, { credit }: Mended): Part {
  return part.id === 'mended' ? { ...part, reason: `a mended program gets ${credit}% of what it earns` } : part;
}

function reviewWithoutEdits(review: Review, { counts, earned }: Mended): Review {
  if (review.reason !== 'mended') return review;
  const message = counts
    ? `The program was marked after mending. Its output then earns ${earned}.`
    : `The program could be mended, which does not count. Its output would then earn ${earned}.`;
  return { ...review, message };
}
