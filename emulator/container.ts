import { type ChildProcess, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { transformSync } from 'esbuild';

export interface LambdaSpec {
  /** The bundle's entry file. */
  readonly file: string;
  readonly environment: NodeJS.ProcessEnv;
  readonly timeoutSeconds: number;
  /** @default this process's own */
  readonly node?: string;
  readonly onLog?: (line: string) => void;
}

export interface Container {
  /** Undefined when the function crashed, was killed or timed out. */
  invoke(event: SQSEvent): Promise<SQSBatchResponse | undefined>;
  kill(): void;
}

// Compiled here, so that the child loads the bundle with plain Node and no loader, as Lambda does.
const runtime = transformSync(readFileSync(new URL('runtime.ts', import.meta.url)), { loader: 'ts' }).code;

/** One warm Lambda: a process that starts when first needed, and again after it has died. */
export function container(lambda: LambdaSpec): Container {
  const { file, environment, node = process.execPath, onLog } = lambda;
  const timeoutMs = lambda.timeoutSeconds * 1000;
  let child: ChildProcess | undefined;

  function start(): ChildProcess {
    const started = spawn(node, ['--input-type=module', '--eval', runtime, file], {
      env: { ...process.env, ...environment, AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true' },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    for (const input of [started.stdout, started.stderr]) {
      if (input) createInterface({ input }).on('line', (line) => onLog?.(line));
    }
    return started.on('error', (error) => onLog?.(String(error)));
  }

  function kill(): void {
    child?.kill('SIGKILL');
  }

  async function invoke(event: SQSEvent): Promise<SQSBatchResponse | undefined> {
    if (!child?.connected) {
      child = start();
      const ready = await nextMessage(child);
      if (!ready) return undefined;
    }
    const timer = setTimeout(kill, timeoutMs);
    child.send({ event, deadline: Date.now() + timeoutMs });
    return nextMessage<SQSBatchResponse>(child).finally(() => clearTimeout(timer));
  }
  return { invoke, kill };
}

/** Undefined if the child dies first. */
function nextMessage<T>(child: ChildProcess): Promise<T | undefined> {
  return new Promise((resolve) => {
    function settle(message?: unknown): void {
      child.off('message', settle).off('disconnect', settle);
      resolve(message as T | undefined);
    }
    child.on('message', settle).on('disconnect', settle);
  });
}
