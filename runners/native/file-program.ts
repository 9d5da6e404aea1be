// A built program of Java or Python: the files that go into its folder, and how it starts.
import type { Program } from '../../marking/runner.ts';
import type { InputFiles } from '../program-input.ts';

export interface FileProgram {
  readonly files: InputFiles;
  /** The last arguments of the runtime, before the program's own. */
  readonly start: readonly string[];
  /** For each file that the compiler was given, the student's file that it was cut from. */
  readonly origins?: Readonly<Record<string, string>>;
}

interface Packed extends Omit<FileProgram, 'files'> {
  readonly encoded: readonly [path: string, base64: string][];
}

export function packProgram({ files, start, origins }: FileProgram): Program {
  const encoded = Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes).toString('base64')]);
  return Buffer.from(JSON.stringify({ encoded, start, origins }));
}

export function unpackProgram(program: Program): FileProgram {
  const { encoded, start, origins }: Packed = JSON.parse(Buffer.from(program).toString());
  const files = Object.fromEntries(encoded.map(([path, base64]) => [path, Buffer.from(base64, 'base64')]));
  return { files, start, origins };
}

export const holds = ({ files }: FileProgram, pattern: RegExp): boolean =>
  Object.values(files).some((bytes) => pattern.test(Buffer.from(bytes).toString('latin1')));
