import type { SourceFiles } from '../../../marking/runner.ts';
import { compilerCrashed } from '../../compiler-log.ts';
import { KiB, MiB } from '../../sandbox.ts';
import { type CompilerResult, compilerLimits } from '../../toolchain.ts';

/** An object file spells out every zero of a large global array. */
const largestObjectMiB = 512;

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
export async function llvm(args: readonly string[], files: SourceFiles): Promise<CompilerResult> {
  const { Exit, runLLVM } = await import('@yowasp/clang');
  const makesObject = args.includes('-c');
  const output = new LimitedOutput((makesObject ? largestObjectMiB : compilerLimits.fileMiB) * MiB);
  const log = new LimitedOutput(compilerLimits.outputKiB * KiB);
  const failure = (note = ''): CompilerResult => ({ log: log.bytes().toString() + note, output: undefined });
  try {
    // Through standard output, because the package's files are slow to grow.
    await runLLVM([...args, '-o', '-'], files, {
      stdout: (chunk) => output.add(chunk),
      stderr: (chunk) => log.add(chunk),
      decodeASCII: false,
      fetchProgress() {}, // By default the package prints its progress.
    });
  } catch (error) {
    if (error instanceof Exit) return failure();
    const isCrash = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    if (isCrash) return failure(compilerCrashed(error.message));
    throw error;
  }
  if (output.isTooLarge) return failure('The result is too large.\n');
  return { log: log.bytes().toString(), output: output.bytes() };
}
