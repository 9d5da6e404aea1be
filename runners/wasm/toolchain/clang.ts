import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultLimits } from '../../../assignment/limits.ts';
import type { RunnerAssets } from '../../assets.ts';
import { asArgument, filesOf, textsOf, withPreamble } from '../../c/main-file.ts';
import { adaptersFor } from '../../c/wasm/adapters.ts';
import { compileFlags, libraryFlags, mainNames } from '../../c/wasm/wasi-libc.ts';
import { compilerLimitsFor } from '../../compiler-limits.ts';
import type { Compile, CompilerRequest, CompilerResult } from '../../toolchain.ts';
import { readExports, readSections } from '../binary.ts';
import { afterCrash, layoutFlags } from '../memory-layout.ts';
import { definedSymbols, hideSymbols, namesSymbol } from './hide-symbols.ts';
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
    if (request.goal !== 'program') return compileOne(request, request.sources[0]);
    support ??= await buildSupport(assets);
    const { adapters, ...result } = await buildProgram(request, support);
    if (result.output === undefined || !adapters?.some((code) => code !== '')) return result;
    const texts = new Map(textsOf(request.files));
    for (const [index, source] of request.sources.entries()) {
      if (adapters[index]) texts.set(source, withPreamble(adapters[index], texts.get(source) ?? ''));
    }
    return buildProgram({ ...request, files: filesOf(texts) }, support);
  };
}

function compileOne({ goal, files, flags, limits }: CompilerRequest, source: string): Promise<CompilerResult> {
  const step = goal === 'preprocessed' ? '-E' : '-c';
  return llvm(['clang', ...compileFlags, ...flags, step, asArgument(source)], files, limits);
}

async function buildSupport(assets: RunnerAssets): Promise<Uint8Array> {
  const source = readFileSync(join(assets.folder, 'wasm-support.c'));
  const { output } = await llvm(['clang', '-c', '-O1', 'support.c'], { 'support.c': source }, ownLimits);
  if (output === undefined) throw new Error('The WebAssembly compiler cannot build its own support code.');
  return output;
}

interface Linked extends CompilerResult {
  /** For each source, the code that would mend its calls of undeclared functions. */
  readonly adapters?: readonly string[];
}

async function buildProgram(request: CompilerRequest, support: Uint8Array): Promise<Linked> {
  const objects = new Map<string, Uint8Array>();
  let log = '';
  for (const [index, source] of request.sources.entries()) {
    const compiled = await compileOne(request, source);
    if (compiled.passedLimit) return compiled;
    log += compiled.log;
    if (compiled.output === undefined) return { log, output: undefined };
    objects.set(index === 0 ? 'boggle.o' : `part-${index}.o`, compiled.output);
  }
  for (const object of objects.values()) {
    const others = [...objects.values()].filter((other) => other !== object);
    const shared = definedSymbols(object).filter((name) => others.some((other) => namesSymbol(other, name)));
    hideSymbols(object, [...mainNames, afterCrash, ...shared]);
  }

  // The support code comes first, so that its variable is the first in memory.
  const inputs = { 'support.o': support, ...Object.fromEntries(objects) };
  const linked = await llvm(['wasm-ld', ...Object.keys(inputs), ...linkFlags], inputs, request.limits);
  if (linked.passedLimit) return linked;
  log += linked.log;
  if (linked.output === undefined) return { log, output: undefined };
  // Only the sandbox calls `main`, so the linker does not miss it.
  if (!hasMain(linked.output)) return { log: `${log}error: undefined reference to 'main'\n`, output: undefined };
  const adapters = [...objects].map(([name, object]) => adaptersFor(log, name, definedSymbols(object)));
  return { log, output: linked.output, adapters };
}

function hasMain(program: Uint8Array): boolean {
  const exported = readExports(readSections(program));
  return mainNames.some((name) => exported.has(name));
}
