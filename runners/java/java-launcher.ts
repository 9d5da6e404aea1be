import { join } from 'node:path';
import { GraderError } from '../../engine/grader-error.ts';
import type { Ending } from '../../marking/output/ending.ts';
import type { RunnerSetup } from '../../marking/runner.ts';
import type { KnownExceptions } from '../crashes.ts';
import { MachineFault } from '../native/faults/machine-fault.ts';
import { endingUnderLauncher } from '../native/faults/runtime-faults.ts';
import { holds, unpackProgram } from '../native/file-program.ts';
import type { Launcher } from '../native/native-language.ts';
import { causeIn, readThrown } from '../native/read-thrown.ts';
import type { WatchedAttempt } from '../native/supervisor-protocol.ts';
import { addressesBesideHeapMiB, type Jdk, jvmFlags } from './jdk.ts';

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

/**
 * Java 17 starts soonest with G1 and a small heap. It builds a dictionary's millions of objects soonest with the serial
 * collector, and a heap that need not grow.
 */
function heapFlags(heapMiB: number, { dictionary }: RunnerSetup): string[] {
  const collector = dictionary === undefined ? '-XX:+UseG1GC' : '-XX:+UseSerialGC';
  const firstMiB = dictionary === undefined ? 16 : 256;
  return [collector, `-Xmx${heapMiB}m`, `-Xms${Math.min(heapMiB, firstMiB)}m`];
}

function endingOf(attempt: WatchedAttempt): Ending {
  const lastWords = Buffer.from(attempt.printed.subarray(-2000)).toString() + attempt.errors;
  const complaint = /^# There is insufficient memory for the Java Runtime.*/m.exec(lastWords)?.[0];
  if (complaint !== undefined) throw new MachineFault('memory', complaint);
  if (attempt.signal === 'SIGABRT' && /^# A fatal error has been detected by the Java Runtime/m.test(lastWords)) {
    throw new GraderError('no-runner', 'The JVM itself crashed. Mark again, or try another JDK.');
  }
  return endingUnderLauncher(attempt, exceptions);
}

/** Every case gets a JVM of its own. `memoryMiB` is its heap. */
export function javaLauncher(jdk: Jdk, setup: RunnerSetup, flags: () => readonly string[]): Launcher {
  return (packed, limits) => {
    const program = unpackProgram(packed);
    const origins = new Map(Object.entries(program.origins ?? {}));
    const heapMiB = Math.ceil(limits.memoryMiB);
    const heap = heapFlags(heapMiB, setup);
    const args = [...jvmFlags(jdk), ...heap, `-Xss${stackMiB}m`, '-XX:MaxMetaspaceSize=256m', '-Djava.io.tmpdir=.'];
    return {
      files: program.files,
      command: () => [join(jdk.home, 'bin/java'), ...args, ...flags(), ...program.start],
      env: jdk.env,
      limits: { ...limits, memoryMiB: heapMiB + addressesBesideHeapMiB, processes: limits.processes + ownThreads },
      treatment: { hasRuntime: true, keepsErrors: true },
      maySendSignals: () => holds(program, /sun\/misc\/Signal|java\/lang\/Process/),
      endingOf,
      thrownIn: (errors) => readThrown(errors, causeIn(errors), exceptions, (file) => origins.get(file)),
    };
  };
}
