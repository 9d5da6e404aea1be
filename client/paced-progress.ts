import type { Progress } from './reporter.ts';

export interface PacedProgress {
  report(progress: Progress): void;
  /** Forgets a report that is still held back. */
  stop(): void;
}

/** Shows a task's count at most every `everyMs`. The latest is shown late, never dropped: it may stand for minutes. */
export function pacedProgress(everyMs: number, show: (progress: Progress) => void): PacedProgress {
  let shown = { task: '', at: 0 };
  let heldBack: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(heldBack);

  function showNow(progress: Progress): void {
    shown = { task: progress.task, at: Date.now() };
    show(progress);
  }

  function report(progress: Progress): void {
    stop();
    const isMidway = progress.task === shown.task && progress.done < progress.total;
    const wait = shown.at + everyMs - Date.now();
    if (isMidway && wait > 0) heldBack = setTimeout(showNow, wait, progress).unref();
    else showNow(progress);
  }

  return { report, stop };
}
