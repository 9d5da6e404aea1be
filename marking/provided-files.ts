// What each file of provided/ is for.
import { languages } from '../assignment/languages.ts';
import type { ProvidedFile } from './marks/marked-run.ts';
import type { RunnerSetup, SourceFiles } from './runner.ts';

export interface Provided {
  /** For the compiler, by name alone, as a student's files are. */
  readonly sources: SourceFiles;
  readonly jars: readonly Uint8Array[];
  /** For the program's folder, by path. */
  readonly data: SourceFiles;
}

export const nameIn = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** A provided file with the program's name is starter code. It counts for similarity, and for nothing else. */
export function providedInUse({ course, provided = [] }: RunnerSetup): ProvidedFile[] {
  return provided.filter(({ file }) => nameIn(file).toLowerCase() !== course.program.file.toLowerCase());
}

export function providedFor(setup: RunnerSetup): Provided {
  const { id, sourceFile } = languages[setup.course.program.language];
  const sources = new Map<string, Uint8Array>();
  const data = new Map<string, Uint8Array>();
  const jars: Uint8Array[] = [];
  for (const { file, source, base64 } of providedInUse(setup)) {
    const bytes = base64 === undefined ? Buffer.from(source) : Buffer.from(base64, 'base64');
    if (id === 'java' && /\.jar$/i.test(file)) jars.push(bytes);
    else if (!sourceFile.test(file)) data.set(file, bytes);
    else if (file === nameIn(file) || !sources.has(nameIn(file))) sources.set(nameIn(file), bytes);
  }
  return { sources: Object.fromEntries(sources), jars, data: Object.fromEntries(data) };
}
