import type { Runner } from '../../marking/runner.ts';

export interface LazyRunner {
  get(): Promise<Runner>;
  close(): Promise<void>;
}

/** Started when it is first needed, since marking again often runs nothing. `signal` ends what it is running. */
export function lazyRunner(open: () => Promise<Runner>, signal: AbortSignal | undefined): LazyRunner {
  let opening: Promise<Runner> | undefined;

  async function close(): Promise<void> {
    signal?.removeEventListener('abort', close);
    // Whoever asked for the runner has had that error already.
    const runner = await opening?.catch(() => undefined);
    await runner?.close();
  }

  signal?.addEventListener('abort', close);
  return {
    async get() {
      signal?.throwIfAborted();
      opening ??= open();
      return opening;
    },
    close,
  };
}
