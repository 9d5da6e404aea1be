import type { Session } from '../operation.ts';

/** One thing that is tried. It returns what it saw, and throws if that is wrong. */
export interface Step {
  readonly name: string;
  act(session: Session): Promise<string>;
}
