import type { HistoryEntry } from '../../marking/marks/decisions/history-entry.ts';
import type { RememberedIndexes } from '../class/class-index/remembered-indexes.ts';
import type { Perform } from '../operation.ts';
import type { Reporting } from '../reporter.ts';
import type { Decided, DecideOptions, UndoOptions } from './decision-options.ts';
import type { Memory } from './open-class.ts';

export type * from './decision-options.ts';
export type { HistoryEntry };

/** The client's methods for appeals. They run no program, and need no cases. */
export interface DecisionMethods {
  decide(run: string, options: DecideOptions): Promise<Decided>;
  undo(run: string, options: UndoOptions): Promise<Decided>;
  /** The newest first. */
  history(run: string, options?: Reporting): Promise<HistoryEntry[]>;
}

export function decisionMethods(perform: Perform, indexes: RememberedIndexes): DecisionMethods {
  const memory: Memory = { indexes };
  const load = (): Promise<typeof import('./decide.ts')> => import('./decide.ts');
  return {
    decide: (run, options) =>
      perform(options ?? {}, async (operation) => (await load()).decide(operation, run, options ?? {}, memory)),
    undo: (run, options) =>
      perform(options ?? {}, async (operation) => (await load()).undo(operation, run, options ?? {}, memory)),
    history: (run, options = {}) =>
      perform(options, async (operation) => (await load()).history(operation, run, memory)),
  };
}
