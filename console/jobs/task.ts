// Long work is a task: a function of plain data, which runs in a process of its own. The pages therefore stay quick,
// and work that never looks at its signal can still be cancelled.
import type { Client, GraderErrorCode, Notice, Progress, Reporting } from '../../client/index.ts';

export interface TaskTools {
  /** Opens the store on first use. */
  client(): Promise<Client>;
  readonly reporting: Reporting;
  /** Adds to the file that a request is waiting for, and waits while the browser is behind. */
  send(text: string): Promise<void>;
}

/** What a job's process tells the console. */
export type News =
  | { readonly progress: Progress }
  | { readonly notice: Notice }
  | { readonly result: unknown }
  | { readonly error: string; readonly code?: GraderErrorCode };
