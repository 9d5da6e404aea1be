// Where the person is in their work. It goes from address to address, so each tab has its own and a reload keeps it.
import type { Context } from 'hono';
import type { ListedStudent } from '../../client/index.ts';
import { address, addressOf } from '../addresses.ts';
import { required } from '../frame/request.ts';

export type Place = {
  readonly run: string;
  /** Absent for someone who goes through the whole class. */
  readonly from?: 'review';
  /** The reason to review that the list is narrowed to. */
  readonly only?: string;
  /** The id of the decision that they made last. */
  readonly last?: string;
};

export function placeIn(context: Context): Place {
  const { from, only, last } = context.req.query();
  return { run: required(context, 'run'), from: from === 'review' ? from : undefined, only, last };
}

export const studentAt = (place: Place, student: string): string => address('/student', { ...place, student });

export function listAt({ run, from, only, last }: Place): string {
  return from === 'review' ? address('/review', { run, only, last }) : addressOf.students(run);
}

export function isOnList({ from, only }: Place, { review }: ListedStudent): boolean {
  if (from !== 'review') return true;
  return review.some(({ reason }) => only === undefined || reason === only);
}

export interface Neighbours {
  readonly previous?: string;
  readonly next?: string;
  /** From 1. Absent for a student who is not on the list. */
  readonly position?: number;
  readonly total: number;
}

/** It goes by the order of the class, so a student who has left the list still has a place in it. */
export function neighboursOf(student: string, students: readonly ListedStudent[], place: Place): Neighbours {
  const index = students.findIndex((each) => each.student === student);
  const isListed = (each: ListedStudent): boolean => isOnList(place, each);
  const before = students.slice(0, index).filter(isListed);
  const listed = students.filter(isListed);
  return {
    previous: before.at(-1)?.student,
    next: students.slice(index + 1).find(isListed)?.student,
    position: listed.some((each) => each.student === student) ? before.length + 1 : undefined,
    total: listed.length,
  };
}
