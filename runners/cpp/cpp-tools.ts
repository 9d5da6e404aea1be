import { chmodSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { languages } from '../../assignment/languages.ts';
import type { Ending } from '../../marking/output/ending.ts';
import { framesFlag } from '../../marking/output/thrown.ts';
import { cBuilder } from '../c/c-builder.ts';
import { launchMachineCode } from '../c/c-tools.ts';
import { type NativeCompiler, nativeCCompiler } from '../c/native-compiler.ts';
import { exceptionCrash, type KnownExceptions } from '../crashes.ts';
import { ask, findCompiler } from '../native/find-tools.ts';
import { addToKit } from '../native/kit.ts';
import type { FindTools, Launcher, Opening } from '../native/native-language.ts';
import { nativeToolchain } from '../native/native-toolchain.ts';
import { type OwnFileOf, readThrown, unlessProvided } from '../native/read-thrown.ts';
import { runnableByAll } from '../native/scratch.ts';
import type { WatchedAttempt } from '../native/supervisor-protocol.ts';

/** Without optimising, as students build it: an optimiser turns a missing `return` into a crash. */
const everywhere = ['-std=gnu++17', '-O0', '-fsigned-char', '-fno-stack-protector', '-fvisibility=hidden'];

function cppDialect(gccVersion: number | undefined): string[] {
  if (gccVersion === undefined) return [...everywhere, '-Wno-c++11-narrowing'];
  // From 13 on, gcc traps at a missing `return` even without optimising.
  return [...everywhere, '-fpermissive', ...(gccVersion >= 13 ? ['-fno-unreachable-traps'] : [])];
}

const exceptions: KnownExceptions = {
  outOfMemory: 'std::bad_alloc',
  named: [
    'std::out_of_range',
    'std::invalid_argument',
    'std::length_error',
    'std::logic_error',
    'std::runtime_error',
    'std::bad_array_new_length',
  ],
};

/** As libstdc++ and libc++ say it. */
const uncaught = /(?:terminate called after throwing an instance of '|terminating .*exception of type )(\w+(?:::\w+)*)/;

function endingOf({ ending, signal, errors }: WatchedAttempt): Ending {
  const type = signal === 'SIGABRT' ? uncaught.exec(errors)?.[1] : undefined;
  return type === undefined ? ending : exceptionCrash([type], exceptions);
}

function cppLauncher(ownFileOf: OwnFileOf): Launcher {
  return (program, limits) => ({
    ...launchMachineCode(program, limits),
    treatment: { keepsErrors: true },
    endingOf,
    thrownIn: (errors) => readThrown(errors, uncaught.exec(errors)?.slice(1) ?? [], exceptions, ownFileOf),
  });
}

/** What makes a program give its frames when it crashes. Nothing on a machine that lacks gcc's libbacktrace. */
async function flagsForFrames(compiler: string, { workspace, assets }: Opening): Promise<string[]> {
  const library = (await ask(workspace.scratch, compiler, '-print-file-name=libbacktrace.a')).trim();
  if (process.platform !== 'linux' || !isAbsolute(library)) return [];
  const source = readFileSync(join(assets.folder, 'report-frames.cpp'));
  return ['-g1', addToKit(workspace, 'boggle-grader-frames.cpp', source), '-lbacktrace'];
}

export const findCppTools: FindTools = async (scratch) => {
  const path = findCompiler(languages.cpp);
  if (path === undefined) return undefined;
  // A program sees only the system's libraries, which may be older than those of a compiler from elsewhere.
  const ownLibraries = /^\/usr\/(bin|lib)\//.test(path) ? [] : ['-static-libstdc++', '-static-libgcc'];
  return {
    path,
    async open(opening) {
      const { workspace, setup, assets } = opening;
      const [plain, forFrames] = await Promise.all([
        nativeCCompiler(path, cppDialect, (flag) => ask(scratch, path, flag)),
        flagsForFrames(path, opening),
      ]);
      const object = 'keep-synced.o';
      await ask(scratch, path, '-c', join(assets.folder, 'keep-synced.cpp'), '-o', join(workspace.kit, object));
      chmodSync(join(workspace.kit, object), runnableByAll);
      const linkFlags = [join(workspace.isolation.kit, object), '-pthread', ...ownLibraries];
      const compiler: NativeCompiler = {
        ...plain,
        argumentsFor(request, output) {
          const usual = plain.argumentsFor(request, output);
          if (request.goal !== 'program') return usual;
          return [...usual, ...linkFlags, ...(request.flags.includes(framesFlag) ? forFrames : [])];
        },
      };
      const launcher = cppLauncher(unlessProvided(setup));
      return { builder: cBuilder(nativeToolchain(compiler, workspace), setup, assets), launcher };
    },
  };
};
