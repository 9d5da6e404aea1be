import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workerData } from 'node:worker_threads';
import type { Tree } from '@yowasp/clang';
import { withPreamble } from '../c/clang-repairs.ts';
import { clangFlags } from '../c/dialect.ts';
import { type Build, type Built, compilerLimits } from '../compiling.ts';
import { adaptersFor } from './adapters.ts';
import { readExports, readSections } from './binary.ts';
import { firstReadable } from './guard-module.ts';
import { hideSymbols, mainNames } from './hide-symbols.ts';

const emulated = ['process-clocks', 'signal', 'getpid', 'mman'];
const compileFlags = [
  ...clangFlags,
  '-Qunused-arguments',
  '-DL_tmpnam=20',
  ...emulated.map((part) => `-D_WASI_EMULATED_${part.toUpperCase().replace('-', '_')}`),
];

const libraries = '/usr/lib/wasm32-wasip1';
const linkFlags = [
  ...['support.o', 'boggle.o', `${libraries}/crt1-reactor.o`, `-L${libraries}`, '-lc-printscan-long-double', '-lc'],
  ...emulated.map((part) => `-lwasi-emulated-${part}`),
  '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a',
  ...[
    '--entry=_initialize',
    '--strip-debug',
    '--wrap=fopen',
    '--no-stack-first',
    `--global-base=${firstReadable}`,
    '-z',
    `stack-size=${8 << 20}`,
  ],
  ...['exit', '__boggle_argv', '__stack_pointer', '__stack_low'].map((name) => `--export=${name}`),
  ...mainNames.map((name) => `--export-if-defined=${name}`),
];

/** An object file spells out every zero of a large global array. */
const objectMiB = 512;

/** Keeps what a tool prints, up to a limit. */
function collector(most: number): { add(bytes: Uint8Array | null): void; bytes(): Buffer; isWhole(): boolean } {
  const chunks: Uint8Array[] = [];
  let size = 0;
  return {
    add(bytes) {
      if (bytes !== null && size <= most) chunks.push(bytes.slice());
      size += bytes?.length ?? 0;
    },
    bytes: () => Buffer.concat(chunks),
    isWhole: () => size <= most,
  };
}

/** Runs one of LLVM's tools on files in memory, beside its own headers and libraries. It sees nothing else. */
async function llvm(args: readonly string[], files: Tree): Promise<Built> {
  const { Exit, runLLVM } = await import('@yowasp/clang');
  // Through standard output, because the package's files are slow to grow.
  const output = collector((args.includes('-c') ? objectMiB : compilerLimits.fileMiB) * 2 ** 20);
  const log = collector(compilerLimits.outputKiB * 1024);
  const failed = (why: string): Built => ({ log: `${log.bytes()}${why}`, output: undefined });
  try {
    await runLLVM([...args, '-o', '-'], files, {
      stdout: output.add,
      stderr: log.add,
      decodeASCII: false,
      fetchProgress() {},
    });
  } catch (error) {
    if (error instanceof Exit) return failed('');
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError)
      return failed(`The compiler crashed: ${error.message}\n`);
    throw error;
  }
  return output.isWhole() ? { log: String(log.bytes()), output: output.bytes() } : failed('The result is too large.\n');
}

export async function clangVersion(): Promise<string> {
  const { output } = await llvm(['clang', '-dumpversion'], {});
  return `clang ${String(output).trim()} (WebAssembly)`;
}

let support: Uint8Array | undefined;

async function buildProgram(source: Uint8Array, flags: readonly string[]): Promise<Built> {
  const supportSource = readFileSync(join(workerData.folder, 'wasm-support.c'));
  support ??= (await llvm(['clang', '-c', '-O1', 'support.c'], { 'support.c': supportSource })).output;
  if (support === undefined) throw new Error('The WebAssembly compiler cannot build its own support code.');
  const object = await llvm(['clang', ...compileFlags, ...flags, '-c', 'boggle.c'], { 'boggle.c': source });
  if (object.output === undefined) return object;
  hideSymbols(object.output);
  const { log, output } = await llvm(['wasm-ld', ...linkFlags], { 'support.o': support, 'boggle.o': object.output });
  if (output === undefined || hasMain(output)) return { log: object.log + log, output };
  return { log: `${object.log}${log}error: undefined reference to 'main'\n`, output: undefined };
}

const hasMain = (program: Uint8Array): boolean =>
  mainNames.some((name) => readExports(readSections(program)).has(name));

export const build: Build = async (goal, source, flags) => {
  if (goal === 'preprocessed')
    return llvm(['clang', ...compileFlags, ...flags, '-E', 'boggle.c'], { 'boggle.c': source });
  const built = await buildProgram(source, flags);
  const adapters = built.output === undefined ? '' : adaptersFor(built.log);
  return adapters === '' ? built : buildProgram(withPreamble(adapters, source), flags);
};
