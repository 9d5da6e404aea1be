#!/usr/bin/env node
import { failure, formatNotice } from '../views/notice.ts';
import { describeError } from './describe-error.ts';

// Scripts run `check` once a pair, so it is built into this one CommonJS file, which Node starts 20 ms sooner
// than ES modules. Every other command loads only its own part of the main bundle.
async function start(): Promise<void> {
  if (process.argv[2] !== 'check') {
    await import('./main.js');
    return;
  }
  const [{ runProgram }, check] = await Promise.all([import('./program.ts'), import('./commands/check.ts')]);
  await runProgram([check]);
}

// A command reports its own errors, but cannot report that it failed to load. Node opens its many files at once.
start().catch((error: unknown) => {
  process.exitCode = 1;
  process.stderr.write(formatNotice(failure(describeError(error))));
});
