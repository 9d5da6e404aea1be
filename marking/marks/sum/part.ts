import type { SkillId } from '../../../assignment/skills.ts';

/** What one skill earned. */
export interface SkillMark {
  readonly id: SkillId;
  readonly earned: number;
  readonly outOf: number;
  /** False where the skill could not be seen. It then earns nothing. */
  readonly assessed: boolean;
  /** Why points were lost, or why it was not assessed. Empty for full credit. It gives no case away. */
  readonly reason: string;
}

/** One line of the sum that gives a mark. A student's parts add up to their mark. */
export interface Part {
  readonly id: SkillId | 'cases' | 'form' | 'crash' | 'not-run' | 'mended' | 'rule' | 'late' | 'adjust' | 'override';
  /** Negative for a deduction. */
  readonly points: number;
  /** Present on what is earned, and absent on what is then taken off or added. */
  readonly outOf?: number;
  /** Empty where there is nothing to explain. It gives no case away. */
  readonly reason: string;
}

/** `25 of 40`, `-9.5` or `+5`. */
export function pointsText({ points, outOf }: Part): string {
  if (outOf !== undefined) return `${points} of ${outOf}`;
  return points > 0 ? `+${points}` : String(points);
}

/** `tracing 25 of 40: never moves diagonally` */
export function partText(part: Part): string {
  const points = `${part.id} ${pointsText(part)}`;
  return part.reason === '' ? points : `${points}: ${part.reason}`;
}
