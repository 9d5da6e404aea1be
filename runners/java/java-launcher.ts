import { join } from 'node:path';
import type { Ending } from '../../marking/output/ending.ts';
import type { Program } from '../../marking/runner.ts';
import type { KnownExceptions } from '../crashes.ts';
import { MachineFault } from '../native/faults/machine-fault.ts';
import { endingUnderLauncher } from '../native/faults/runtime-faults.ts';
import type { Launcher } from '../native/native-language.ts';
import type { WatchedAttempt } from '../native/supervisor-protocol.ts';
import { addressesBesideHeapMiB, type Jdk, jvmFlags, quietFlags } from './jdk.ts';

/** A built program is the name of its main class, on a line, and then its jar. */
export const packJavaProgram = (mainClass: string, jar: Uint8Array): Program =>
  Buffer.concat([Buffer.from(`${mainClass}\n`), jar]);

const exceptions: KnownExceptions = {
  outOfMemory: 'OutOfMemoryError',
  stackOverflow: 'StackOverflowError',
  named: [
    'ArithmeticException',
    'ArrayIndexOutOfBoundsException',
    'AssertionError',
    'ClassCastException',
    'ConcurrentModificationException',
    'FileNotFoundException',
    'IllegalArgumentException',
    'IllegalStateException',
    'IndexOutOfBoundsException',
    'InputMismatchException',
    'IOException',
    'NegativeArraySizeException',
    'NoClassDefFoundError',
    'NoSuchElementException',
    'NoSuchFileException',
    'NoSuchMethodError',
    'NullPointerException',
    'NumberFormatException',
    'RuntimeException',
    'StringIndexOutOfBoundsException',
    'UnsupportedOperationException',
  ],
};

const ownThreads = 32;
/** About half a million calls deep. */
const stackMiB = 32;
/** Memory that is not touched costs nothing, and growing the heap costs a collection each time. */
const firstHeapMiB = 256;

function endingOf(attempt: WatchedAttempt): Ending {
  const lastWords = Buffer.from(attempt.printed.subarray(-2000)).toString() + attempt.errors;
  const complaint = /^# There is insufficient memory for the Java Runtime.*/m.exec(lastWords)?.[0];
  if (complaint !== undefined) throw new MachineFault('memory', complaint);
  return endingUnderLauncher(attempt, exceptions);
}

export interface JavaRuntime {
  readonly jdk: Jdk;
  /** Our own jar. */
  readonly launcherJar: string;
  readonly jars: readonly string[];
  readonly flags: readonly string[];
}

/** Every case gets a JVM of its own. `memoryMiB` is its heap. */
export function javaLauncher({ jdk, launcherJar, jars, flags }: JavaRuntime): Launcher {
  return (program, limits) => {
    const lineEnd = program.indexOf(0x0a);
    const mainClass = Buffer.from(program.subarray(0, lineEnd)).toString();
    const heapMiB = Math.ceil(limits.memoryMiB);
    const sizes = [`-Xmx${heapMiB}m`, `-Xms${Math.min(heapMiB, firstHeapMiB)}m`, `-Xss${stackMiB}m`];
    return {
      file: program.subarray(lineEnd + 1),
      command: (path) => [
        join(jdk.home, 'bin/java'),
        ...[...jvmFlags, ...quietFlags(jdk), ...sizes, ...flags, '-XX:MaxMetaspaceSize=256m', '-Djava.io.tmpdir=.'],
        // The folder is there for a program that reads a file as a resource.
        ...['-classpath', [launcherJar, path, ...jars, '.'].join(':'), 'bogglegrader.Launcher', mainClass],
      ],
      env: jdk.env,
      limits: { ...limits, memoryMiB: heapMiB + addressesBesideHeapMiB, processes: limits.processes + ownThreads },
      treatment: { hasRuntime: true, keepsErrors: true },
      maySendSignals: () => /sun\/misc\/Signal|java\/lang\/Process/.test(Buffer.from(program).toString('latin1')),
      endingOf,
    };
  };
}
