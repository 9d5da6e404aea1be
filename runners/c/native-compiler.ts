import type { SourceFiles } from '../../marking/runner.ts';
import type { CompilerRequest } from '../toolchain.ts';
import { asArgument } from './main-file.ts';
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
const temporaryFile = /\/\S{0,500}\/(?:cc|[\w.-]{1,100}-)\w{6}\.([os])\b/g;

/** The flags that come before the sources, for gcc of this major version, or else for clang. */
export type Dialect = (gccVersion: number | undefined) => readonly string[];

/** Learns whether this is gcc or clang. `ask` runs it with one flag, and gives what it printed. */
export async function nativeCCompiler(
  path: string,
  dialectFor: Dialect,
  ask: (flag: string) => Promise<string>,
): Promise<NativeCompiler> {
  const [about, versionNumber] = await Promise.all([ask('--version'), ask('-dumpversion')]);
  const dialect = dialectFor(about.includes('clang') ? undefined : Number.parseInt(versionNumber, 10));
  const [firstLine = ''] = about.split('\n');
  return {
    path,
    // gcc calls itself by its file name, such as x86_64-linux-gnu-gcc-12.
    version: firstLine.replace(/^\S*(gcc|g\+\+)\S*/, '$1'),
    argumentsFor({ goal, sources, flags }, outputFile) {
      const rest = [...sources.map(asArgument), '-o', outputFile, ...flags];
      if (goal === 'program') return [...dialect, ...rest, '-lm'];
      return [...dialect, goal === 'object' ? '-c' : '-E', ...rest];
    },
    steadyLog: (log) => log.replace(temporaryFile, 'boggle.$1'),
    mayWriteLog,
  };
}
