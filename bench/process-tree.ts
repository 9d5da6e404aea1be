import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

export interface TreeUse {
  readonly seconds: number;
  /** Leaves out what a sandbox's processes use, where Linux does not pass that on to their parents. */
  readonly cpuSeconds: number;
  /** The most that its processes held at once. Pages that they share are counted for each. */
  readonly megabytes: number;
}

const SAMPLE_MS = 100;
const TICKS_PER_SECOND = 100;

/** Empty once the process has gone. */
function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** Every process of the command is started by a first thread, except in a JVM, which starts none. */
function residentKiB(pid: string): number {
  const own = Number(/^VmRSS:\s*(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1] ?? 0);
  const children = read(`/proc/${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return children.reduce((sum: number, child) => sum + residentKiB(child), own);
}

function cpuSecondsOfChildren(): number {
  const [user = 0, system = 0] = read('/proc/self/stat').replace(/.*\) /, '').split(' ').slice(13).map(Number);
  return (user + system) / TICKS_PER_SECOND;
}

/** Measures a command with all that it starts, on Linux. It must succeed. */
export async function measureTree(command: string, args: readonly string[], cwd: string): Promise<TreeUse> {
  const cpuBefore = cpuSecondsOfChildren();
  const start = performance.now();
  const child = spawn(command, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
  let peakKiB = 0;
  const sampling = setInterval(() => {
    peakKiB = Math.max(peakKiB, residentKiB(String(child.pid)));
  }, SAMPLE_MS);
  const [code] = await once(child, 'exit').finally(() => clearInterval(sampling));
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${code}.`);
  const seconds = (performance.now() - start) / 1000;
  return { seconds, cpuSeconds: cpuSecondsOfChildren() - cpuBefore, megabytes: (peakKiB * 1024) / 1e6 };
}
