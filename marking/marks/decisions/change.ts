// A student's history, as their record stores it. It only grows: an undo is a change of its own.
import * as z from 'zod/mini';
import { type Override, overrideSchema, saying } from '../overrides/override.ts';
import { listOf, storedTime } from '../schema-parts.ts';

/** Stands in the history in place of a person. */
export const THE_FILE = 'overrides.csv';

const checkSchema = z.object({
  /** The reasons to review the student that the person was shown. */
  reasons: listOf(z.string()),
  /** The students whose programs were like this one. */
  similar: listOf(z.string()),
});

/** What somebody had seen when they took a student off the review list. */
export type Check = z.infer<typeof checkSchema>;

export const changeSchema = z.object({
  id: z.string(),
  at: storedTime,
  by: z.string(),
  what: z.string(),
  reason: z.string(),
  /** The digest of the program that the student had. */
  program: z.string(),
  before: listOf(overrideSchema),
  after: listOf(overrideSchema),
  /** A mark that is not known yet is absent. The marking that finds it fills it in. */
  markBefore: z.optional(z.nullable(z.number())),
  markAfter: z.optional(z.nullable(z.number())),
  checked: z.optional(checkSchema),
  /** The id of the change that this one takes back. */
  undoes: z.optional(z.string()),
});

/** One change to one student's overrides, or to their place on the review list. */
export type Change = z.infer<typeof changeSchema>;

/** What the changes that are made together have in common. */
export type Stamp = Pick<Change, 'id' | 'at' | 'by'>;

type Overrides = readonly Override[];

/** The one that says the same as `override`, whichever program it was made for. */
export const heldIn = (overrides: Overrides, override: Override): Override | undefined =>
  overrides.find((each) => saying(each) === saying(override));

export const holds = (overrides: Overrides, override: Override): boolean => heldIn(overrides, override) !== undefined;

/** An override that is confirmed for a new program says the same as before, and is still another one. */
const missingFrom = (others: Overrides, overrides: Overrides): Override[] =>
  overrides.filter((one) => !others.some((other) => saying(one) === saying(other) && one.madeFor === other.madeFor));

export const addedBy = ({ before, after }: Pick<Change, 'before' | 'after'>): Override[] => missingFrom(before, after);

export const removedBy = ({ before, after }: Pick<Change, 'before' | 'after'>): Override[] =>
  missingFrom(after, before);

export const undoOf = ({ id }: Change, history: readonly Change[]): Change | undefined =>
  history.find(({ undoes }) => undoes === id);

/** The changes that have not been undone, less the undos themselves. */
export const standingChanges = (history: readonly Change[]): Change[] =>
  history.filter((change) => change.undoes === undefined && !undoOf(change, history));

/** Such as `"mark 75" by Kim on 2027-01-22 at 17:05 UTC`. */
export function changeText({ what, by, at }: Change): string {
  const time = new Date(at).toISOString();
  return `"${what}" by ${by} on ${time.slice(0, 10)} at ${time.slice(11, 16)} UTC`;
}
