import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { troubleIn } from '../../marking/compiler-trouble.ts';
import type { SourceFiles } from '../../marking/runner.ts';
import type { BuildSettings } from '../builder.ts';
import { passedLimit, tooMuch } from '../compiler-limits.ts';
import { MachineFault } from '../native/faults/machine-fault.ts';
import { failureWithoutMistake } from '../native/faults/runtime-faults.ts';
import { runCompiler, succeeded } from '../native/run-compiler.ts';
import type { WatchedAttempt } from '../native/supervisor-protocol.ts';
import type { Workspace } from '../native/workspace.ts';
import type { CompilerResult } from '../toolchain.ts';
import type { ClassArchive } from './class-archive.ts';
import { addressesBesideHeapMiB, type Jdk, jvmFlags } from './jdk.ts';

export interface JavacRequest extends BuildSettings {
  readonly files: SourceFiles;
  /** The files to compile. The others are compiled only if these need them. */
  readonly roots: readonly string[];
  readonly jars: readonly string[];
}

/** `classes` are by path, and absent if it failed. */
export type Javac = (request: JavacRequest) => Promise<Omit<CompilerResult, 'output'> & { classes?: SourceFiles }>;

const heapMiB = 512;

const javacFlags = [
  ...['-encoding', 'UTF-8', '-d', '.', '-sourcepath', '.', '-proc:none'],
  '-Xprefer:source', // A student's class wins over a jar's.
  '-XDstringConcat=inline', // The newer way to join strings costs each run a twentieth of a second.
];

export function javacOf(jdk: Jdk, workspace: Workspace, archive: ClassArchive): Javac {
  return async ({ files, roots, jars, flags, limits }) => {
    await archive.prepare();
    const jvm = [...jvmFlags(jdk), ...archive.flags(), '-XX:+UseSerialGC', '-Xms128m', `-Xmx${heapMiB}m`, '-Xss16m'];
    const args = [...jvm.map((flag) => `-J${flag}`), ...javacFlags, '-classpath', ['.', ...jars].join(':')];
    const command = [join(jdk.home, 'bin/javac'), ...args, ...flags, ...roots] as const;
    const room = { ...limits, memoryMiB: heapMiB + addressesBesideHeapMiB };
    return workspace.scratch.withFolder(async (folder) => {
      const attempt = await runCompiler(workspace, folder, { command, files, limits: room, env: jdk.env });
      const log = new TextDecoder().decode(attempt.printed);
      return succeeded(attempt) ? { log, classes: classesIn(folder) } : failureOf(attempt, log, room);
    });
  };
}

function failureOf(attempt: WatchedAttempt, log: string, limits: BuildSettings['limits']): CompilerResult {
  const failedWrite = /^\S+ error: error while writing (.*)$/m.exec(log)?.[1];
  const sign = troubleIn(failedWrite ?? '');
  if (sign !== undefined) throw new MachineFault(sign.trouble, sign.line);
  // It exits with 1 for a mistake in the source, and with 2 for one in the flags.
  const { ending } = attempt;
  if (ending.kind === 'exited' && ending.code <= 2 && /^(?:\S+ )?(?:error|javac): /m.test(log)) {
    return { log, output: undefined };
  }
  if (/^java\.lang\.StackOverflowError/m.test(log)) return passedLimit(tooMuch.stack);
  if (/^java\.lang\.OutOfMemoryError: Java heap/m.test(log)) return passedLimit(tooMuch.memory(heapMiB));
  return failureWithoutMistake(attempt, log, limits);
}

function classesIn(folder: string): SourceFiles {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.class'));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}
