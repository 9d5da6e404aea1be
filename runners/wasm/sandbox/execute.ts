import { WASIProcExit } from '@bjorn3/browser_wasi_shim';
import type { Limits } from '../../../assignment/limits.ts';
import type { Attempt, Ending } from '../../../marking/output/ending.ts';
import type { Pair, Program } from '../../../marking/runner.ts';
import { crashes } from '../../crashes.ts';
import { type CaseInput, inputOf, type ProgramInput } from '../../program-input.ts';
import { afterCrash, landmarks } from '../memory-layout.ts';
import { guardModule } from './guard-module.ts';
import { UnknownInstruction } from './instructions.ts';
import { LimitReached, nanosecondsPerSecond } from './running-program.ts';
import { type System, systemFor } from './system.ts';

/** About what one core does in a nanosecond with a native build. */
const fuelPerNanosecond = 2;

/** Natively, reading a little past the end of an array in `main` finds the C library's frames, and is harmless. */
const bytesAboveMain = 4096;

/** Ample for `fflush`, and an end to it if the program has spoilt the library's variables. */
const flushFuel = 100_000_000n;
const flushStackBytes = 16 * 1024;

const pointerBytes = 4;

/** Linux keeps only the lowest byte of an exit code. */
const exitCodeMask = 0xff;

type Main = (argc: number, argv: number, environment: number) => unknown;

interface ProgramExports {
  readonly memory: WebAssembly.Memory;
  readonly fuel: { value: bigint };
  readonly [landmarks.stackPointer]: { value: number };
  readonly [landmarks.firstVariable]: { value: number };
  readonly [landmarks.stackEnd]: { value: number };
  readonly main?: Main;
  readonly __main_argc_argv?: Main;
  readonly [afterCrash]?: () => void;
  _initialize(): void;
  exit(code: number): void;
  fflush(file: number): number;
}

interface Task {
  readonly program: Program;
  readonly given: ProgramInput;
  readonly pairs: readonly Pair[];
  readonly limits: Limits;
  /** Once either is used up, no further pair is begun, and there are fewer attempts than pairs. */
  readonly budget?: { readonly seconds: number; readonly printedBytes: number };
}

/** Runs a program on each pair, in a new instance each time. */
export function execute({ program, given, pairs, limits, budget }: Task): Attempt[] {
  const start = performance.now();
  const loaded = load(program, limits);
  if (!(loaded instanceof WebAssembly.Module)) return pairs.map(() => ({ printed: new Uint8Array(), ending: loaded }));
  const attempts: Attempt[] = [];
  let printedBytes = 0;
  for (const pair of pairs) {
    const { files, stdin } = inputOf(pair, given.course);
    const made = attempt(loaded, { files: { ...given.shared, ...files }, stdin }, given.args, limits);
    attempts.push(made);
    printedBytes += made.printed.length;
    const seconds = (performance.now() - start) / 1000;
    if (budget && (seconds >= budget.seconds || printedBytes >= budget.printedBytes)) break;
  }
  return attempts;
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

function attempt(module: WebAssembly.Module, input: CaseInput, args: readonly string[], limits: Limits): Attempt {
  const allFuel = BigInt(Math.ceil(limits.cpuSeconds * nanosecondsPerSecond * fuelPerNanosecond));
  const isOutOfFuel = (): boolean => exports.fuel.value < 0n;
  const system = systemFor(input, limits, {
    memory: () => exports.memory,
    spend(nanoseconds) {
      exports.fuel.value -= BigInt(Math.ceil(nanoseconds * fuelPerNanosecond));
      if (isOutOfFuel()) throw new LimitReached({ kind: 'timeout' });
      return Number(allFuel - exports.fuel.value) / fuelPerNanosecond;
    },
  });
  const exports = instantiate(module, system);
  exports.fuel.value = allFuel;

  let ending: Ending = { kind: 'exited', code: 0 };
  try {
    runMain(exports, args);
  } catch (error) {
    ending = isOutOfFuel() ? { kind: 'timeout' } : endingOf(error);
  }
  if (ending.kind === 'crash' || ending.kind === 'timeout') flushOutput(exports);
  return { printed: system.printed(), ending };
}

/** Writes what a program that died had left in stdio's buffer. Nothing that happens here changes its ending. */
function flushOutput(exports: ProgramExports): void {
  exports.fuel.value = flushFuel;
  // The far end of the stack, since the buffer may be an array in `main`.
  exports[landmarks.stackPointer].value = exports[landmarks.stackEnd].value + flushStackBytes;
  try {
    exports[afterCrash]?.();
    exports.fflush(0); // Every file, and standard output first.
  } catch (error) {
    endingOf(error); // Throws again what is not the program's doing.
  }
}

/** Whatever the program imports goes to the system, which refuses the calls that it does not know. */
function instantiate(module: WebAssembly.Module, system: System): ProgramExports {
  const imports: WebAssembly.Imports = Object.create(null);
  for (const { module: namespace, name } of WebAssembly.Module.imports(module)) {
    imports[namespace] = { ...imports[namespace], [name]: (...args: number[]) => system.call(name, args) };
  }
  return new WebAssembly.Instance(module, imports).exports as unknown as ProgramExports;
}

/** From JavaScript, `main` can be called whatever its parameters and result. `exit` throws the exit code. */
function runMain(exports: ProgramExports, args: readonly string[]): void {
  exports[landmarks.stackPointer].value -= bytesAboveMain;
  exports._initialize();
  const main = exports.__main_argc_argv ?? exports.main;
  const ownArgv = exports[landmarks.firstVariable].value;
  const argv = args.length === 0 ? ownArgv : pushArguments(exports, ['/boggle', ...args]);
  const argc = 1 + args.length;
  // The null pointer that ends argv is also an empty environment.
  const code = main?.(argc, argv, argv + argc * pointerBytes);
  exports.exit(Number(code ?? 0));
}

const stackAlignment = 16;

/** Puts the arguments on the stack, and gives the address of argv. */
function pushArguments(exports: ProgramExports, args: readonly string[]): number {
  const strings = args.map((arg) => Buffer.from(`${arg}\0`));
  const argvBytes = (args.length + 1) * pointerBytes;
  const block = Buffer.concat([Buffer.alloc(argvBytes), ...strings]);
  const stackPointer = exports[landmarks.stackPointer];
  stackPointer.value -= Math.ceil(block.length / stackAlignment) * stackAlignment;
  let address = stackPointer.value + argvBytes;
  for (const [index, { length }] of strings.entries()) {
    block.writeUInt32LE(address, index * pointerBytes);
    address += length;
  }
  new Uint8Array(exports.memory.buffer).set(block, stackPointer.value);
  return stackPointer.value;
}

function endingOf(error: unknown): Ending {
  if (error instanceof LimitReached) return error.ending;
  if (error instanceof WASIProcExit) return { kind: 'exited', code: error.code & exitCodeMask };
  // Recursion that used up the engine's own stack, or a wild pointer handed to the system.
  if (error instanceof RangeError) return crashes.SIGSEGV;
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  if (/divide|remainder/.test(error.message)) return crashes.SIGFPE;
  if (/unreachable/.test(error.message)) return crashes.SIGABRT;
  return crashes.SIGSEGV;
}
