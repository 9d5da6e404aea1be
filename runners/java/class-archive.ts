// Class-data sharing: the library classes that javac and students' programs use, in a file that a JVM maps at once.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultLimits } from '../../assignment/limits.ts';
import type { SourceFiles } from '../../marking/runner.ts';
import { compilerLimitsFor } from '../compiler-limits.ts';
import { addToKit } from '../native/kit.ts';
import type { Opening } from '../native/native-language.ts';
import { runCompiler, succeeded } from '../native/run-compiler.ts';
import { addressesBesideHeapMiB, type Jdk, jvmFlags } from './jdk.ts';

export interface ClassArchive {
  /** Call before each build. */
  prepare(): Promise<void>;
  /** For a JVM. None until the archive is made. */
  flags(): string[];
}

/** Making it takes a few seconds, which a self-check would never win back. */
const buildsWithoutArchive = 5;
const heapMiB = 1024;

export function classArchiveOf(jdk: Jdk, { workspace, assets }: Opening): ClassArchive {
  const limits = { ...compilerLimitsFor(defaultLimits), memoryMiB: heapMiB + addressesBesideHeapMiB };
  const jvm = [...jvmFlags(jdk), '-XX:+UseG1GC', `-Xmx${heapMiB}m`];
  let builds = 0;
  let making: Promise<void> | undefined;
  let path: string | undefined;

  async function makeIn(folder: string): Promise<void> {
    async function run(tool: string, args: readonly string[], files: SourceFiles = {}): Promise<void> {
      const command = [join(jdk.home, 'bin', tool), ...args] as const;
      const attempt = await runCompiler(workspace, folder, { command, files, limits, env: jdk.env });
      if (!succeeded(attempt)) throw new Error(`${tool} failed.`);
    }
    const listing = (file: string): string[] => [...jvm, `-XX:DumpLoadedClassList=${file}`];
    const source = { 'WarmUp.java': readFileSync(join(assets.folder, 'WarmUp.java')) };
    const ofJavac = listing('javac.list').map((flag) => `-J${flag}`);
    await run('javac', [...ofJavac, '-XDstringConcat=inline', '-d', '.', 'WarmUp.java'], source);
    const classPath = `${workspace.isolation.kit}:.`;
    await run('java', [...listing('java.list'), '-cp', classPath, 'bogglegrader.Launcher', 'bogglegrader.WarmUp']);

    const lists = ['java.list', 'javac.list'].map((name) => readFileSync(join(folder, name), 'utf8'));
    const dump = ['-Xshare:dump', '-XX:SharedClassListFile=all.list', '-XX:SharedArchiveFile=classes.jsa'];
    await run('java', [...jvm, ...dump], { 'all.list': Buffer.from(libraryClassesIn(lists)) });
    path = addToKit(workspace, 'classes.jsa', readFileSync(join(folder, 'classes.jsa')));
  }

  return {
    async prepare() {
      if (++builds <= buildsWithoutArchive) return;
      // It only saves time, so a JDK that cannot make one does without.
      making ??= workspace.scratch.withFolder(makeIn).catch(() => {});
      await making;
    },
    flags: () => (path === undefined ? [] : [`-XX:SharedArchiveFile=${path}`]),
  };
}

/** Each list numbers its classes from 0, so the numbers go. */
function libraryClassesIn(lists: readonly string[]): string {
  const lines = lists.flatMap((list) => list.replace(/ id: \d+$/gm, '').split('\n'));
  return `${[...new Set(lines)].filter((line) => !/^$|bogglegrader| source: /.test(line)).join('\n')}\n`;
}
