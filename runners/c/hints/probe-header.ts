// probe.h, with the settings that suit one program.
import type { SourceFiles } from '../../../marking/program-version.ts';
import { textOf } from '../main-file.ts';
import { plainSource } from '../plain-source.ts';
import type { CSource } from './source/c-source.ts';
import { isGlobal } from './source/variables.ts';

/** The library's functions for waiting, with their parameters. */
const pauses = { sleep: 'unsigned seconds', usleep: 'unsigned micros', nanosleep: 'void *wanted, void *left' };

export function probeHeader(probe: string, source: CSource, files: SourceFiles): string {
  const sources = Object.entries(files).filter(([name]) => /\.[ch]$/i.test(name));
  const allText = [source.root.text, ...sources.map(([, file]) => textOf(plainSource(file)))].join('\n');
  return `#define __BOGGLE_MAY_FORK ${Number(mayFork(source, allText))}\n${probe}${withoutPauses(source, allText)}`;
}

/** Forks share a folder, so one that writes a file could spoil the next. A student's own `read` would replace the library's. */
function mayFork({ variables, ownNames }: CSource, allText: string): boolean {
  const names = [...ownNames, ...variables.filter(isGlobal).map(({ name }) => name.text)];
  const writesFiles = /"([wa][bt+]{0,2}|r[bt]?\+[bt]?)"/.test(allText);
  return !writesFiles && !names.some((name) => /^(fork|pipe|dup2|close|waitpid|lseek|read|write|malloc)$/.test(name));
}

/** A pause of a second would add up to many minutes, over hundreds of runs. */
function withoutPauses({ ownNames }: CSource, allText: string): string {
  const isCalled = (name: string): boolean => new RegExp(`\\b${name}\\s*\\(`).test(allText) && !ownNames.has(name);
  const called = Object.entries(pauses).filter(([name]) => isCalled(name));
  return called.map(([name, parameters]) => `__BOGGLE_RETURNS_AT_ONCE(${name}, (${parameters}))\n`).join('');
}
