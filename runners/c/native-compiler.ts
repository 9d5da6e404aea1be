import type { SourceFiles } from '../../marking/runner.ts';
import type { CompilerRequest } from '../toolchain.ts';
import { clangFlags, gccFlags } from './dialect.ts';
import { mainFile } from './main-file.ts';
import { mayWriteLog } from './may-write-log.ts';

/** How to drive one of the machine's own compilers. */
export interface NativeCompiler {
  readonly path: string;
  /** Its name and version. */
  readonly version: string;
  argumentsFor(request: CompilerRequest, outputFile: string): string[];
  /** Takes out of a log whatever would differ from run to run. */
  steadyLog(log: string): string;
  /** Whether these files may themselves have put this line into the log. */
  mayWriteLog(files: SourceFiles, line: string): boolean;
}

/**
 * The random names that gcc and clang give to the assembly and the object file.
 * The folder's length is bounded, since a log quotes lines of source, and one with many slashes would take minutes.
 */
const temporaryFile = /\/\S{0,500}\/(?:cc|boggle-)\w{6}\.([os])\b/g;

/** Learns whether this is gcc or clang. `ask` runs it with one flag, and gives what it printed. */
export async function nativeCCompiler(path: string, ask: (flag: string) => Promise<string>): Promise<NativeCompiler> {
  const [about, versionNumber] = await Promise.all([ask('--version'), ask('-dumpversion')]);
  const dialect = about.includes('clang') ? clangFlags : gccFlags(Number.parseInt(versionNumber, 10));
  const [firstLine = ''] = about.split('\n');
  return {
    path,
    // gcc calls itself by its file name, such as x86_64-linux-gnu-gcc-12.
    version: firstLine.replace(/^\S*gcc\S*/, 'gcc'),
    argumentsFor({ goal, flags }, outputFile) {
      if (goal === 'preprocessed') return [...dialect, '-E', mainFile, '-o', outputFile, ...flags];
      return [...dialect, mainFile, '-o', outputFile, ...flags, '-lm'];
    },
    steadyLog: (log) => log.replace(temporaryFile, 'boggle.$1'),
    mayWriteLog,
  };
}
