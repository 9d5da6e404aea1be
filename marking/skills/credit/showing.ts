/** What a program's output shows of one skill. */
export interface Showing {
  /** How many pieces of evidence there were. With none, the skill was not assessed. */
  readonly seen: number;
  /** How well it did, from 0 for no better than chance to 1. */
  readonly rate: number;
  /** What went wrong, or why nothing was seen. Empty if the skill is faultless. It gives no case away. */
  readonly fault: string;
  /** How far the evidence can be believed, from 0 to 1, where that is in doubt. */
  readonly trust?: number;
}

export const notSeen = (why: string): Showing => ({ seen: 0, rate: 0, fault: why });

/** The most that a skill with any fault earns. A rare fault is still a fault, and how rare depends on the cases. */
const MOST_WITH_A_FAULT = 0.5;

/** The rate is squared, so that what luck alone adds to it is worth next to nothing. */
export const creditWithFault = (rate: number): number => MOST_WITH_A_FAULT * Math.max(0, rate) ** 2;

const ENOUGH_EVIDENCE = 3;

/** From 0 to 1. `available` is how much evidence a right program gives on the same cases. */
export function creditFor({ seen, rate, fault, trust = 1 }: Showing, available: number): number {
  const needed = Math.min(ENOUGH_EVIDENCE, Math.ceil(available / 2));
  const credit = fault === '' ? 1 : creditWithFault(rate);
  // In whole percents, and down, so that nothing short of the whole is rounded up to it.
  return Math.floor(100 * credit * trust * Math.min(1, seen / needed)) / 100;
}
