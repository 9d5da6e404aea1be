import { WASIProcExit } from '@bjorn3/browser_wasi_shim';
import type { Limits } from '../../assignment/limits.ts';
import type { Attempt, Ending } from '../../marking/output/ending.ts';
import type { Pair, Program } from '../../marking/runner.ts';
import { crashes } from '../crashes.ts';
import { UnknownInstruction } from './guard-function.ts';
import { guardModule } from './guard-module.ts';
import { Stop, systemFor } from './system.ts';

/** About what one core does in a nanosecond with a native build. */
const fuelPerNanosecond = 2;

/** Natively, reading a little past the end of an array in `main` finds the C library's frames, and is harmless. */
const bytesAboveMain = 4096;

type Main = (argc: number, argv: number, environment: number) => unknown;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly fuel: { value: bigint };
  readonly __stack_pointer: { value: number };
  readonly __boggle_argv: { value: number };
  readonly main?: Main;
  readonly __main_argc_argv?: Main;
  _initialize(): void;
  exit(code: number): void;
}

/** Runs a program on each pair, in a new instance each time. */
export function execute(program: Program, pairs: readonly Pair[], limits: Limits): Attempt[] {
  const module = load(program, limits);
  return pairs.map((pair) =>
    module instanceof WebAssembly.Module
      ? attempt(module, pair, limits)
      : { printed: new Uint8Array(), ending: module },
  );
}

/** The module, or how a program ends that cannot start. */
function load(program: Program, limits: Limits): WebAssembly.Module | Ending {
  try {
    // The guards can be trusted only in a module that was valid without them.
    if (!WebAssembly.validate(new Uint8Array(program))) return crashes.SIGILL;
    const guarded = guardModule(program, limits.memoryMiB);
    return guarded === undefined ? crashes.SIGSEGV : new WebAssembly.Module(guarded);
  } catch (error) {
    if (error instanceof UnknownInstruction) return crashes.SIGILL;
    throw error;
  }
}

function attempt(module: WebAssembly.Module, pair: Pair, limits: Limits): Attempt {
  const fullTank = BigInt(Math.ceil(limits.cpuSeconds * 1e9 * fuelPerNanosecond));
  const system = systemFor(pair, limits, {
    memory: () => exports.memory,
    spend(nanoseconds) {
      exports.fuel.value -= BigInt(Math.ceil(nanoseconds * fuelPerNanosecond));
      if (exports.fuel.value < 0n) throw new Stop({ kind: 'timeout' });
      return Number(fullTank - exports.fuel.value) / fuelPerNanosecond;
    },
  });
  const imports: WebAssembly.Imports = Object.create(null);
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] = { ...imports[from], [name]: system.call(name) };
  }
  const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  exports.fuel.value = fullTank;
  exports.__stack_pointer.value -= bytesAboveMain;
  try {
    exports._initialize();
    // From JavaScript, `main` can be called whatever its parameters and result.
    const argv = exports.__boggle_argv.value;
    const code = (exports.__main_argc_argv ?? exports.main)?.(1, argv, argv + 4);
    exports.exit(Number(code ?? 0));
    throw new WASIProcExit(0);
  } catch (error) {
    return { printed: system.printed(), ending: exports.fuel.value < 0n ? { kind: 'timeout' } : endingOf(error) };
  }
}

function endingOf(error: unknown): Ending {
  if (error instanceof Stop) return error.ending;
  if (error instanceof WASIProcExit) return { kind: 'exited', code: error.code & 0xff };
  // Recursion that used up the engine's own stack, or a wild pointer handed to the system.
  if (error instanceof RangeError) return crashes.SIGSEGV;
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  if (/divide|remainder/.test(error.message)) return crashes.SIGFPE;
  return /unreachable/.test(error.message) ? crashes.SIGABRT : crashes.SIGSEGV;
}
