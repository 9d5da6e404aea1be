import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { KnownExceptions } from '../crashes.ts';
import { endingUnderLauncher } from '../native/faults/runtime-faults.ts';
import { addToKit } from '../native/kit.ts';
import type { FindTools, Launcher } from '../native/native-language.ts';
import { findPython, type Python } from './find-python.ts';
import { type PythonProgram, pythonBuilder } from './python-builder.ts';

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

function pythonLauncher(python: Python, script: string): Launcher {
  return (program, limits) => {
    const { main, flags, texts, packages }: PythonProgram = JSON.parse(Buffer.from(program).toString());
    return {
      file: new Uint8Array(),
      // In its folder, since a program may look for the board beside itself.
      files: Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)])),
      // Unbuffered, so that nothing is lost when it is stopped.
      command: () => [python.path, '-s', '-B', '-u', ...flags, script, main, packages.join(',')],
      env: python.env,
      limits,
      treatment: { hasRuntime: true, keepsErrors: true, stackMiB },
      maySendSignals: () => Object.values(texts).some((text) => /\b(kill|killpg|signal|ctypes|setrlimit)\b/.test(text)),
      endingOf: (attempt) => endingUnderLauncher(attempt, exceptions),
    };
  };
}

export const findPythonTools: FindTools = async (scratch) => {
  const python = await findPython(scratch);
  if (python === undefined) return undefined;
  return {
    path: python.path,
    runtime: python.folders,
    async open({ workspace, setup, assets }) {
      const script = (name: string): string => addToKit(workspace, name, readFileSync(join(assets.folder, name)));
      return {
        builder: pythonBuilder(python, script('check-syntax.py'), workspace, setup),
        launcher: pythonLauncher(python, script('launch.py')),
      };
    },
  };
};
