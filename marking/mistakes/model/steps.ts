/** From one cell to another, as rows down and columns to the right. */
export type Step = readonly [down: number, right: number];

/** Picks out some steps, such as the diagonal ones. */
export type StepTest = (down: number, right: number) => boolean;

export const touches: StepTest = (down, right) => Math.abs(down) <= 1 && Math.abs(right) <= 1;

export const directions: readonly { readonly down: number; readonly right: number; readonly name: string }[] = [
  { down: -1, right: -1, name: 'up and to the left' },
  { down: -1, right: 0, name: 'straight up' },
  { down: -1, right: 1, name: 'up and to the right' },
  { down: 0, right: -1, name: 'straight to the left' },
  { down: 0, right: 1, name: 'straight to the right' },
  { down: 1, right: -1, name: 'down and to the left' },
  { down: 1, right: 0, name: 'straight down' },
  { down: 1, right: 1, name: 'down and to the right' },
];
