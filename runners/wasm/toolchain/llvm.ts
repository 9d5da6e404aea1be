import type { Limits } from '../../../assignment/limits.ts';
import { messageOf } from '../../../engine/grader-error.ts';
import type { SourceFiles } from '../../../marking/runner.ts';
import { passedLimit, tooMuch } from '../../compiler-limits.ts';
import { KiB, MiB } from '../../sandbox.ts';
import type { CompilerResult } from '../../toolchain.ts';

/** An object file spells out every zero of a large global array. */
const largestObjectMiB = 512;

/** All that WebAssembly can address. */
const memoryMiB = 4096;
const pagesPerMiB = 16;

/** What a tool prints on one stream. Once that has passed the limit, the rest is dropped. */
class LimitedOutput {
  readonly #chunks: Uint8Array[] = [];
  #bytesLeft: number;

  constructor(mostBytes: number) {
    this.#bytesLeft = mostBytes;
  }

  get isTooLarge(): boolean {
    return this.#bytesLeft < 0;
  }

  /** The package passes null for a flush. */
  add(chunk: Uint8Array | null): void {
    if (chunk === null || this.isTooLarge) return;
    this.#chunks.push(chunk.slice());
    this.#bytesLeft -= chunk.length;
  }

  bytes(): Buffer {
    return Buffer.concat(this.#chunks);
  }
}

/** Runs one of LLVM's tools on files in memory, beside its own headers and libraries. It sees nothing else. */
export async function llvm(args: readonly string[], files: SourceFiles, limits: Limits): Promise<CompilerResult> {
  const { Exit, runLLVM } = await import('@yowasp/clang');
  const outputMiB = args.includes('-c') ? Math.max(largestObjectMiB, limits.fileMiB) : limits.fileMiB;
  const output = new LimitedOutput(outputMiB * MiB);
  const log = new LimitedOutput(limits.outputKiB * KiB);
  try {
    // Through standard output, because the package's files are slow to grow.
    await runLLVM([...args, '-o', '-'], files, {
      stdout(chunk) {
        output.add(chunk);
        if (output.isTooLarge) throw new Error('The output is too large.');
      },
      stderr: (chunk) => log.add(chunk),
      decodeASCII: false,
      fetchProgress() {}, // By default the package prints its progress.
    });
  } catch (error) {
    const said = log.bytes().toString();
    if (output.isTooLarge) return passedLimit(tooMuch.fileSize(outputMiB));
    if (error instanceof Exit) return { log: said, output: undefined };
    // clang has a pragma that makes it crash, for its own tests.
    const askedForIt = Object.values(files).some((file) => Buffer.from(file).includes('__debug'));
    if (askedForIt && error instanceof WebAssembly.RuntimeError)
      return { log: `${said}The compiler crashed.\n`, output: undefined };
    return afterCrash(error, said);
  }
  return { log: log.bytes().toString(), output: output.bytes() };
}

/** Throws unless it was the source that used up the compiler's memory or stack. */
function afterCrash(error: unknown, log: string): CompilerResult {
  const isOfTheEngine = error instanceof RangeError;
  if (!isOfTheEngine && !(error instanceof WebAssembly.RuntimeError)) throw error;
  const cause = messageOf(error);
  // The compiler has two stacks: the engine's, and one in its own memory.
  if (/call stack|out of bounds/.test(cause)) return passedLimit(tooMuch.stack);
  // It may abort without a word. This thread's memory outside its heap is then mostly the compiler's.
  const holdsMuch = process.memoryUsage().external > (memoryMiB * MiB) / 2;
  const ranOutOfMemory = isOfTheEngine || holdsMuch || /out of memory|bad_alloc|length_error/.test(log.slice(-KiB));
  if (!ranOutOfMemory) throw new Error(`The compiler crashed: ${cause}`);
  if (isOfTheEngine || !machineHasMemory()) {
    throw new Error(`The machine is out of memory. Free some, and mark again. (${cause})`);
  }
  return passedLimit(tooMuch.memory(memoryMiB));
}

/** The pages are asked for and never touched, which costs nothing. */
function machineHasMemory(): boolean {
  try {
    new WebAssembly.Memory({ initial: memoryMiB * pagesPerMiB });
    return true;
  } catch {
    return false;
  }
}
