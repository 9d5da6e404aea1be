// What is stored of a student's skills. It holds the credit itself, so that a later release's formula moves no mark.
import * as z from 'zod/mini';
import { skillIds } from '../../assignment/skills.ts';

const share = z.number().check(z.gte(0), z.lte(1));

const creditSchema = z.object({
  id: z.enum(skillIds),
  /** The share of the skill's weight that was earned. */
  credit: share,
  assessed: z.boolean(),
  /** What was counted against it, or why it was not assessed. */
  reason: z.string(),
});

export const skillsShownSchema = z.object({
  /** Of `skillJudge`. */
  version: z.number(),
  /** Of each case in the run's order, when this was derived. */
  caseWeights: z.array(z.number()),
  credits: z.array(creditSchema),
  hasFormFault: z.boolean(),
  /** The share of `crashDeduction` that is taken. */
  crashShare: share,
});

export type SkillCredit = z.infer<typeof creditSchema>;
export type SkillsShown = z.infer<typeof skillsShownSchema>;

/** A skill that the cases themselves cannot assess. */
export const skillGapSchema = z.object({
  id: z.enum(skillIds),
  reason: z.string(),
  /** It is no part of any mark, and the other skills share its weight. Otherwise it is assessed in part. */
  leftOut: z.boolean(),
});

export type SkillGap = z.infer<typeof skillGapSchema>;
