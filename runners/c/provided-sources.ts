// Tells a mistake in the instructor's C or C++ from one in a student's.
import type { Course } from '../../assignment/course.ts';
import { programFiles } from '../../assignment/resolve-course.ts';
import type { BuildSettings } from '../builder.ts';
import { providedDoesNotCompile } from '../provided-fault.ts';
import type { Compile } from '../toolchain.ts';
import { includedBy } from './included-names.ts';
import { filesOf, type SourceTexts } from './main-file.ts';

const errorLine = /^(?:\.\/)?(.+?):\d+(?::\d+)?: (?:fatal )?error: .*/m;

/** What no declaration in a student's header could mend. */
const slipOfSyntax =
  /error: (?:expected (?:'[,;]'|';' or|declaration or statement)|stray |missing terminating|unterminated)/;

interface Alone {
  /** Empty if it compiled. */
  readonly log: string;
  /** It includes a file that students hand in, for which an empty one stood. */
  readonly needsStudents: boolean;
}

async function compileAlone(
  compile: Compile,
  provided: SourceTexts,
  name: string,
  settings: BuildSettings,
): Promise<Alone> {
  const isOwnName = (file: string): boolean =>
    !/[/\\]/.test(file) && !/^(std(io|lib|bool|int)|string|ctype)\.h$/.test(file);
  const absent = [...includedBy(provided, [name])].filter((file) => !provided.has(file) && isOwnName(file));
  const files = filesOf(new Map([...provided, ...absent.map((file) => [file, ''] as const)]));
  const { output, log } = await compile({ ...settings, goal: 'object', files, sources: [name] });
  return { log: output === undefined ? log : '', needsStudents: absent.length > 0 };
}

/** Throws for a provided source that needs no student's file, and does not compile. */
export async function checkProvidedSources(
  compile: Compile,
  provided: SourceTexts,
  { program }: Course,
  settings: BuildSettings,
): Promise<void> {
  const included = includedBy(provided, [...provided.keys()]);
  for (const name of provided.keys()) {
    if (included.has(name) || !programFiles[program.language].ending.test(name)) continue;
    const { log, needsStudents } = await compileAlone(compile, provided, name, settings);
    const hasSlip = slipOfSyntax.test(errorLine.exec(log)?.[0] ?? '');
    if (log !== '' && (!needsStudents || hasSlip)) throw providedDoesNotCompile(log);
  }
}

/** Throws if the first error of a student's build is in a provided file, which has it without the student too. */
export async function requireStudentsOwnError(
  compile: Compile,
  provided: SourceTexts,
  studentsLog: string,
  settings: BuildSettings,
): Promise<void> {
  const [error, file = ''] = errorLine.exec(studentsLog) ?? [];
  if (error === undefined || !provided.has(file)) return;
  const { log, needsStudents } = await compileAlone(compile, provided, file, settings);
  if (!log.includes(error.replace(/^\.\//, ''))) return;
  if (!needsStudents || slipOfSyntax.test(error)) throw providedDoesNotCompile(log);
}
