import { type ChildProcess, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { transformSync } from 'esbuild';

export interface LambdaSpec {
  /** The bundle's entry file. */
  readonly file: string;
  /** Laid over this process's own. Without it, the function has no environment at all. */
  readonly environment?: NodeJS.ProcessEnv;
  readonly timeoutSeconds: number;
  /** The function is told this, but not held to it. */
  readonly memoryMb: number;
  /** @default this process's own */
  readonly node?: string;
  readonly onLog?: (line: string) => void;
}

/** What the runtime is sent for each call. */
export interface Invocation {
  readonly event: unknown;
  readonly deadline: number;
  readonly memoryMb: number;
}

/** A function fails if it throws, crashes, is killed or times out. */
export type Outcome =
  | { readonly ok: true; readonly result: unknown }
  | { readonly ok: false; readonly error: { readonly errorType: string; readonly errorMessage: string } };

const failure = (errorType: string, errorMessage: string): Outcome => ({
  ok: false,
  error: { errorType, errorMessage },
});

export interface Container {
  invoke(event: unknown): Promise<Outcome>;
  kill(): void;
}

// Compiled here, so that the child loads the bundle with plain Node and no loader, as Lambda does.
const runtime = transformSync(readFileSync(new URL('runtime.ts', import.meta.url)), { loader: 'ts' }).code;

/** One warm Lambda: a process that starts when first needed, and again after it has died. */
export function container(lambda: LambdaSpec): Container {
  const { file, environment, timeoutSeconds, memoryMb, node = process.execPath, onLog } = lambda;
  const timeoutMs = timeoutSeconds * 1000;
  let child: ChildProcess | undefined;

  function start(): ChildProcess {
    const started = spawn(node, ['--input-type=module', '--eval', runtime, file], {
      env: environment
        ? { ...process.env, ...environment, AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true' }
        : {},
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

  async function invoke(event: unknown): Promise<Outcome> {
    if (!child?.connected) {
      child = start();
      const ready = await nextMessage(child);
      if (!ready) return failure('Runtime.ExitError', 'Runtime exited before it was ready');
    }
    let hasTimedOut = false;
    const timer = setTimeout(() => {
      hasTimedOut = true;
      kill();
    }, timeoutMs);
    child.send({ event, deadline: Date.now() + timeoutMs, memoryMb } satisfies Invocation);
    const outcome = await nextMessage<Outcome>(child);
    clearTimeout(timer);
    if (outcome) return outcome;
    if (hasTimedOut) return failure('Sandbox.Timedout', `Task timed out after ${timeoutSeconds.toFixed(2)} seconds`);
    return failure('Runtime.ExitError', 'Runtime exited without an answer');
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
