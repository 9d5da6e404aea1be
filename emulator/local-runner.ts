import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { runnerFunction } from '../pipeline/settings.ts';
import { temporaryRunnerBundle } from '../scripts/temporary-runner-bundle.ts';
import { type InvokeEndpoint, invokeEndpoint } from './invoke-endpoint.ts';

export interface LocalRunner {
  readonly name: string;
  /** @default assembled as CDK does it, in a temporary folder */
  readonly bundle?: string;
  readonly concurrency: number;
  /** @default the deployed function's */
  readonly timeoutSeconds?: number;
  readonly onLog?: (line: string) => void;
  readonly onInvoked?: (seconds: number) => void;
}

/** The runner function. Its containers are given no environment at all, so they know of no bucket, table or queue. */
export function startRunner(runner: LocalRunner): InvokeEndpoint {
  const { bundle = temporaryRunnerBundle(), timeoutSeconds = runnerFunction.timeoutSeconds, onLog } = runner;
  const file = join(bundle, 'runner.mjs');
  const endpoint = invokeEndpoint({
    ...runner,
    lambda: { file, timeoutSeconds, memoryMb: runnerFunction.memoryMb, onLog },
  });
  return {
    ...endpoint,
    async stop(): Promise<void> {
      await endpoint.stop();
      if (runner.bundle === undefined) rmSync(bundle, { recursive: true, force: true });
    },
  };
}
