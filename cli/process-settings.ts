// What only the owner of the process may set. A program that uses the client decides these for itself.
import { setFlagsFromString } from 'node:v8';

/** V8 would let the heap grow to four times what is in use, which for 100,000 pairs is half a gigabyte. */
export function keepTheHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=50');
}

export function prepareToRunPrograms(): void {
  // By default V8 optimises thousands of the WebAssembly clang's functions, which costs more than it saves.
  setFlagsFromString('--wasm-tiering-budget=100000000');

  // Runners remove students' programs when the process exits, which death by a signal would skip.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => {
      process.once('exit', () => process.kill(process.pid, signal));
      process.exit();
    });
  }
}
