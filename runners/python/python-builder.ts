import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageOf } from '../../assignment/languages.ts';
import { providedFor } from '../../marking/provided-files.ts';
import type { RunnerSetup, SourceFiles } from '../../marking/runner.ts';
import type { Builder, BuildSettings } from '../builder.ts';
import { decodeSource } from '../decode-source.ts';
import { failureWithoutMistake } from '../native/faults/runtime-faults.ts';
import { runCompiler, succeeded } from '../native/run-compiler.ts';
import type { Workspace } from '../native/workspace.ts';
import { providedDoesNotCompile } from '../provided-fault.ts';
import type { CompilerResult } from '../toolchain.ts';
import type { Python } from './find-python.ts';

/** A built program, which is kept as JSON. */
export interface PythonProgram {
  readonly main: string;
  readonly flags: readonly string[];
  /** The text of each file that it may use, by name. */
  readonly texts: Readonly<Record<string, string>>;
  /** The names by which it imports those as packages. */
  readonly packages: readonly string[];
}

/** The text is now UTF-8, whatever its first lines say. */
const codingComment = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/;

function textsOf(files: SourceFiles): Record<string, string> {
  const modules = Object.entries(files).filter(([name]) => name.endsWith('.py'));
  return Object.fromEntries(
    modules.map(([name, bytes]) => [name, decodeSource(bytes).replace(codingComment, '$1utf-8')]),
  );
}

/** Python's build is a check of its syntax, by the script at `checker`. */
export function pythonBuilder(python: Python, checker: string, workspace: Workspace, setup: RunnerSetup): Builder {
  const language = languageOf(setup.course);
  const { file, main = file } = setup.course.program;
  const provided = textsOf(providedFor(setup).sources);

  /** The first root starts the program. */
  function check(texts: PythonProgram['texts'], roots: string[], settings: BuildSettings): Promise<CompilerResult> {
    const { flags, limits } = settings;
    return workspace.scratch.withFolder(async (folder) => {
      const files = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
      const command = [python.path, '-s', '-B', ...flags, checker, ...roots] as const;
      const attempt = await runCompiler(workspace, folder, { command, files, limits, env: python.env });
      const log = new TextDecoder().decode(attempt.printed);
      if (!succeeded(attempt)) {
        const namesMistake = attempt.ending.kind === 'exited' && /^.+:\d+: error: |^usage: /m.test(log);
        return namesMistake ? { log, output: undefined } : failureWithoutMistake(attempt, log, limits);
      }
      const needs: { files: string[]; packages: string[] } = JSON.parse(
        readFileSync(join(folder, 'needs.json'), 'utf8'),
      );
      const used = Object.fromEntries(Object.entries(texts).filter(([name]) => needs.files.includes(name)));
      const program: PythonProgram = { main: roots[0] ?? file, flags, texts: used, packages: needs.packages };
      return { log, output: Buffer.from(JSON.stringify(program)) };
    });
  }

  return {
    language,
    compiler: `Python ${python.version}`,
    build: (files, settings) => check({ ...textsOf(files), ...provided }, [...new Set([main, file])], settings),
    buildCorrect: (settings) => check({ [file]: language.correctProgram }, [file], settings),
    async checkProvided(settings) {
      const names = Object.keys(provided);
      const checked = names.length > 0 ? await check(provided, names, settings) : undefined;
      if (checked && checked.output === undefined) throw providedDoesNotCompile(checked.log);
    },
  };
}
