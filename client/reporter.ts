import type { Watcher } from '../pipeline/stores.ts';
import { type Notice, warning } from '../views/notice.ts';

export { accept, tellProblems } from '../pipeline/exam/files/listener.ts';

export interface Progress {
  /** Such as `Uploading`, `Grading` or `Marking`. */
  readonly task: string;
  readonly done: number;
  readonly total: number;
}

/** How a caller follows an operation, and stops it. Every operation takes these. */
export interface Reporting {
  onNotice?(notice: Notice): void;
  onProgress?(progress: Progress): void;
  /** Stops the operation with the code `aborted`. What it has stored stays, and calling it again goes on from there. */
  readonly signal?: AbortSignal;
}

/** The same, as an operation uses it. */
export interface Reporter {
  tell(...notices: readonly Notice[]): void;
  /** For what should be read after the result. */
  closeWith(...notices: readonly Notice[]): void;
  progress(task: string, done: number, total: number): void;
  readonly signal: AbortSignal | undefined;
}

export function reporterFor(reporting: Reporting): Reporter {
  return {
    tell(...notices) {
      for (const notice of notices) reporting.onNotice?.(notice);
    },
    closeWith(...notices) {
      for (const notice of notices) reporting.onNotice?.({ ...notice, closing: true });
    },
    progress(task, done, total) {
      if (total > 0) reporting.onProgress?.({ task, done: Math.min(done, total), total });
    },
    signal: reporting.signal,
  };
}

export const watcherFor = (reporter: Reporter): Watcher => ({
  onWait: (message) => reporter.tell(warning(message)),
  signal: reporter.signal,
});
