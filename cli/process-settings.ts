// What only the owner of the process may set. A program that uses the client decides these for itself.
import { setFlagsFromString } from 'node:v8';

/** V8 would let the heap grow to four times what is in use, which for 100,000 pairs is half a gigabyte. */
export function keepTheHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=50');
}

/** Ctrl-C, `kill`, a closed terminal, Ctrl-\, and what timers and batch systems send. Windows has only the first three. */
const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGALRM', 'SIGUSR2', 'SIGXCPU'] as const;

export function prepareToRunPrograms(): void {
  // By default V8 optimises thousands of the WebAssembly clang's functions, which costs more than it saves.
  setFlagsFromString('--wasm-tiering-budget=100000000');

  // Runners remove students' programs when the process exits, which death by a signal would skip.
  for (const signal of endingSignals) {
    process.once(signal, () => {
      process.once('exit', () => process.kill(process.pid, signal));
      process.exit();
    });
  }
}

/** npx passes a Ctrl-C on, so the command may get one twice. */
const ECHO_MS = 1000;

/** For work that must tidy up: a signal only asks it to stop, and ends the process afterwards. A second ends it at once. */
export function stopBySignal(onStop: () => void): AbortSignal {
  const stop = new AbortController();
  let stoppedAt = 0;
  for (const signal of endingSignals) {
    process.on(signal, function hear(): void {
      if (stop.signal.aborted) {
        if (Date.now() - stoppedAt > ECHO_MS) process.exit();
        return;
      }
      stoppedAt = Date.now();
      process.once('exit', () => {
        process.off(signal, hear);
        process.kill(process.pid, signal);
      });
      stop.abort();
      // After a hang-up there is no terminal to write to.
      if (signal !== 'SIGHUP') onStop();
    });
  }
  return stop.signal;
}
