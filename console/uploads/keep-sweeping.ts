import type { Uploads } from '../../client/kept/uploads.ts';

const HOUR_MS = 60 * 60 * 1000;

/** Removes uploads that were left over, now and every hour. Returns the way to stop. */
export function keepSweeping(uploads: Uploads): () => void {
  // What cannot be removed now is tried again the next time.
  const sweep = (): Promise<void> => uploads.sweep().catch(() => {});
  void sweep();
  const timer = setInterval(sweep, HOUR_MS);
  return () => clearInterval(timer);
}
