import * as z from 'zod/mini';
import { type Rule, rules } from '../../../assignment/rules.ts';
import { outOf100, storedTime } from '../schema-parts.ts';

/** One decision in overrides.csv: a mark, a waiver, points added or taken off, or the student's own deadline. */
export type Override = {
  readonly reason: string;
  /** The digest of the program that it was made for. Absent while that is still the student's program. */
  readonly madeFor?: string;
} & (
  | { readonly mark: number }
  | { readonly waive: Rule | 'late' }
  | { readonly adjust: number }
  | { readonly deadline: string }
);

const absent = z.optional(z.never());
const noDecision = z.object({
  reason: z.string(),
  madeFor: z.optional(z.string()),
  mark: absent,
  waive: absent,
  adjust: absent,
  deadline: absent,
});

export const overrideSchema: z.ZodMiniType<Override> = z.union([
  z.extend(noDecision, { mark: outOf100 }),
  z.extend(noDecision, { waive: z.enum([...rules, 'late']) }),
  z.extend(noDecision, { adjust: z.number().check(z.gte(-100), z.lte(100)) }),
  z.extend(noDecision, { deadline: storedTime }),
]);

export const isForAnEarlierProgram = ({ madeFor }: Override): boolean => madeFor !== undefined;

/** `mark 80`, `late waived`, `adjust -20` or `deadline 2027-01-15T17:00:00Z`. */
export function overrideText(override: Override): string {
  if ('mark' in override) return `mark ${override.mark}`;
  if ('waive' in override) return `${override.waive} waived`;
  if ('adjust' in override) return `adjust ${override.adjust > 0 ? '+' : ''}${override.adjust}`;
  return `deadline ${override.deadline}`;
}

/** Saving a file on another machine can change the line ends and the accents within a cell. */
export const asWorded = (reason: string): string => reason.replace(/\r\n?/g, '\n').normalize('NFC');

/** Equal for two overrides that say the same, whichever program each was made for. */
export const saying = (override: Override): string => `${overrideText(override)} ${asWorded(override.reason)}`;
