import type { KnownExceptions } from '../crashes.ts';
import { endingUnderLauncher } from '../native/faults/runtime-faults.ts';
import { holds, unpackProgram } from '../native/file-program.ts';
import type { FindTools, Launcher } from '../native/native-language.ts';
import { causeIn, type OwnFileOf, readThrown, unlessProvided } from '../native/read-thrown.ts';
import { findPython, type Python } from './find-python.ts';
import { pythonBuilder } from './python-builder.ts';

const exceptions: KnownExceptions = {
  outOfMemory: 'MemoryError',
  stackOverflow: 'RecursionError',
  named: [
    'AssertionError',
    'AttributeError',
    'EOFError',
    'FileNotFoundError',
    'ImportError',
    'IndexError',
    'KeyError',
    'ModuleNotFoundError',
    'NameError',
    'NotImplementedError',
    'OSError',
    'RuntimeError',
    'StopIteration',
    'TypeError',
    'UnboundLocalError',
    'ValueError',
    'ZeroDivisionError',
  ],
};

/** Enough for the depth of recursion that launch.py allows. Each thread gets as much, of its addresses. */
const stackMiB = 32;

function pythonLauncher(python: Python, ownFileOf: OwnFileOf): Launcher {
  return (packed, limits) => {
    const program = unpackProgram(packed);
    return {
      files: program.files,
      // Unbuffered, so that nothing is lost when it is stopped.
      command: () => [python.path, '-s', '-B', '-u', ...program.start],
      env: python.env,
      limits,
      treatment: { hasRuntime: true, keepsErrors: true, stackMiB },
      maySendSignals: () => holds(program, /\b(kill|killpg|signal|ctypes|setrlimit)\b/),
      endingOf: (attempt) => endingUnderLauncher(attempt, exceptions),
      thrownIn: (errors) => readThrown(errors, causeIn(errors), exceptions, ownFileOf),
    };
  };
}

export const findPythonTools: FindTools = async (scratch) => {
  const python = await findPython(scratch);
  if (python === undefined) return undefined;
  return {
    path: python.path,
    runtime: python.folders,
    open: async (opening) => ({
      builder: pythonBuilder(python, opening),
      launcher: pythonLauncher(python, unlessProvided(opening.setup)),
    }),
  };
};
