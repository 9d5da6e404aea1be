import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ask, findPrograms, isUsableIn } from '../native/find-tools.ts';
import type { Scratch } from '../native/scratch.ts';

export interface Jdk {
  readonly home: string;
  /** Such as 17.0.15. */
  readonly version: string;
  /** All that it reads, beside the system's libraries. */
  readonly folders: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

/** The first on the PATH that can be used. */
export async function findJdk(scratch: Scratch): Promise<Jdk | undefined> {
  for (const javac of new Set(findPrograms('javac'))) {
    const home = await homeOf(javac, scratch);
    if (home !== undefined && isUsableIn(scratch, join(home, 'bin/java'))) return jdkAt(home);
  }
  return undefined;
}

const isJdk = (home: string): boolean =>
  ['release', 'bin/java', 'bin/javac'].every((path) => existsSync(join(home, path)));

/** A version manager's shim, or the stub of macOS, has to be asked. */
async function homeOf(javac: string, scratch: Scratch): Promise<string | undefined> {
  const beside = dirname(dirname(javac));
  if (isJdk(beside)) return beside;
  const settings = await ask(scratch, javac, '-J-XshowSettings:properties', '-version').catch(() => '');
  const home = /^ *java\.home = (.+?)(?:\/jre)?$/m.exec(settings)?.[1];
  return home !== undefined && isJdk(home) ? realpathSync(home) : undefined;
}

/** Linux distributions keep a JDK's settings and time zones outside it. */
function systemSettings(): string[] {
  const named = (folder: string, name: RegExp): string[] =>
    existsSync(folder) ? readdirSync(folder).flatMap((each) => (name.test(each) ? join(folder, each) : [])) : [];
  return [...named('/etc', /^(java|crypto-policies)/), ...named('/usr/share', /^(javazi|crypto-policies)/)];
}

function jdkAt(home: string): Jdk {
  const version = /^JAVA_VERSION="(.*)"/m.exec(readFileSync(join(home, 'release'), 'utf8'))?.[1] ?? 'unknown';
  const env = {
    // The sandbox has no /proc, through which `java` would find its libraries.
    LD_LIBRARY_PATH: ['lib/server', 'lib', 'lib/jli', 'lib/amd64/jli'].map((path) => join(home, path)).join(':'),
    LC_ALL: 'C.UTF-8',
    // Otherwise each thread takes 64 MiB of addresses.
    MALLOC_ARENA_MAX: '2',
  };
  return { home, version, folders: [home, ...systemSettings()], env };
}

/** For a quick start, and the same behaviour on every machine. Each JVM lives for about a second. */
export const jvmFlags = ({ version }: Jdk): string[] => [
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:TieredStopAtLevel=1',
  '-XX:CompileThresholdScaling=8', // Most code is run too seldom to be worth compiling.
  '-XX:-UsePerfData',
  '-XX:-UseContainerSupport',
  '-XX:ParallelGCThreads=1',
  '-XX:ActiveProcessorCount=2',
  '-XX:CompressedClassSpaceSize=64m',
  '-XX:+DisplayVMOutputToStderr',
  '-Xshare:auto',
  '-Xrs', // A signal from outside ends it as a signal, and not as a normal exit.
  '-Dfile.encoding=UTF-8',
  '-Dstdout.encoding=UTF-8',
  '-Duser.language=en',
  '-Djava.awt.headless=true',
  // The JVM's warnings go to standard output unless they are turned off. Java 8 has no such flag.
  ...(version.startsWith('1.') ? [] : ['-Xlog:disable']),
];

/** Addresses, not memory: for the JVM's code, its classes, and the stacks of threads. */
export const addressesBesideHeapMiB = 6144;
