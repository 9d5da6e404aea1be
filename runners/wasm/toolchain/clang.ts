import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultLimits } from '../../../assignment/limits.ts';
import type { RunnerAssets } from '../../assets.ts';
import { mainFile, mainTextOf, withMainText, withPreamble } from '../../c/main-file.ts';
import { adaptersFor } from '../../c/wasm/adapters.ts';
import { compileFlags, libraryFlags, mainNames } from '../../c/wasm/wasi-libc.ts';
import { compilerLimitsFor } from '../../compiler-limits.ts';
import type { Compile, CompilerRequest, CompilerResult } from '../../toolchain.ts';
import { readExports, readSections } from '../binary.ts';
import { layoutFlags } from '../memory-layout.ts';
import { hideSymbols } from './hide-symbols.ts';
import { llvm } from './llvm.ts';

const linkFlags = [
  ...libraryFlags,
  ...layoutFlags,
  ...mainNames.map((name) => `--export-if-defined=${name}`),
  '--strip-debug',
];

const ownLimits = compilerLimitsFor(defaultLimits);

export async function clangVersion(): Promise<string> {
  const { output } = await llvm(['clang', '-dumpversion'], {}, ownLimits);
  return `clang ${new TextDecoder().decode(output).trim()} (WebAssembly)`;
}

/** clang, on the thread that calls it. */
export function clang(assets: RunnerAssets): Compile {
  let support: Uint8Array | undefined;
  return async (request) => {
    const { goal, files, flags, limits } = request;
    if (goal === 'preprocessed') return llvm(['clang', ...compileFlags, ...flags, '-E', mainFile], files, limits);
    support ??= await buildSupport(assets);
    const result = await buildProgram(request, support);
    if (result.output === undefined) return result;
    const adapters = adaptersFor(result.log);
    if (adapters === '') return result;
    return buildProgram({ ...request, files: withMainText(files, withPreamble(adapters, mainTextOf(files))) }, support);
  };
}

async function buildSupport(assets: RunnerAssets): Promise<Uint8Array> {
  const source = readFileSync(join(assets.folder, 'wasm-support.c'));
  const { output } = await llvm(['clang', '-c', '-O1', 'support.c'], { 'support.c': source }, ownLimits);
  if (output === undefined) throw new Error('The WebAssembly compiler cannot build its own support code.');
  return output;
}

async function buildProgram({ files, flags, limits }: CompilerRequest, support: Uint8Array): Promise<CompilerResult> {
  const compiled = await llvm(['clang', ...compileFlags, ...flags, '-c', mainFile], files, limits);
  if (compiled.output === undefined) return compiled;
  hideSymbols(compiled.output, mainNames);

  // The support code comes first, so that its variable is the first in memory.
  const objects = { 'support.o': support, 'boggle.o': compiled.output };
  const linked = await llvm(['wasm-ld', ...Object.keys(objects), ...linkFlags], objects, limits);
  if (linked.passedLimit) return linked;
  const log = compiled.log + linked.log;
  if (linked.output === undefined || hasMain(linked.output)) return { log, output: linked.output };
  // Only the sandbox calls `main`, so the linker does not miss it.
  return { log: `${log}error: undefined reference to 'main'\n`, output: undefined };
}

function hasMain(program: Uint8Array): boolean {
  const exported = readExports(readSections(program));
  return mainNames.some((name) => exported.has(name));
}
