import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageOf } from '../../assignment/languages.ts';
import { providedFor } from '../../marking/provided-files.ts';
import type { SourceFiles } from '../../marking/runner.ts';
import type { Builder, BuildSettings } from '../builder.ts';
import { decodeSource } from '../decode-source.ts';
import { failureWithoutMistake } from '../native/faults/runtime-faults.ts';
import { packProgram } from '../native/file-program.ts';
import { addToKit } from '../native/kit.ts';
import type { Opening } from '../native/native-language.ts';
import { runCompiler, succeeded } from '../native/run-compiler.ts';
import { providedDoesNotCompile } from '../provided-fault.ts';
import type { CompilerResult } from '../toolchain.ts';
import type { Python } from './find-python.ts';

/** What check-syntax.py finds. */
interface Needs {
  readonly files: readonly string[];
  readonly packages: readonly string[];
}

/** The text is now UTF-8, whatever its first lines say. */
const codingComment = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/;

/** Files are stored without their folders, so a file that is imported from nearby is in this one. */
function plainModule(source: Uint8Array): Uint8Array {
  const text = decodeSource(source)
    .replace(codingComment, '$1utf-8')
    .replace(/^([ \t]*)from[ \t]+\.+[ \t]*import[ \t]+(?=\w)/gm, '$1import ')
    .replace(/^([ \t]*from[ \t]+)\.+(?=\w[\w.]*[ \t]+import\b)/gm, '$1');
  return Buffer.from(text);
}

function modulesIn(files: SourceFiles): SourceFiles {
  const modules = Object.entries(files).filter(([name]) => name.endsWith('.py'));
  return Object.fromEntries(modules.map(([name, source]) => [name, plainModule(source)]));
}

/** Python's build is a check of its syntax. */
export function pythonBuilder(python: Python, { workspace, setup, assets }: Opening): Builder {
  const language = languageOf(setup.course);
  const { file, main = file } = setup.course.program;
  const provided = modulesIn(providedFor(setup).sources);
  const script = (name: string): string => addToKit(workspace, name, readFileSync(join(assets.folder, name)));
  const checker = script('check-syntax.py');
  const launcher = script('launch.py');

  /** The first root starts the program. */
  function check(files: SourceFiles, roots: string[], { flags, limits }: BuildSettings): Promise<CompilerResult> {
    return workspace.scratch.withFolder(async (folder) => {
      const command = [python.path, '-s', '-B', ...flags, checker, ...roots] as const;
      const attempt = await runCompiler(workspace, folder, { command, files, limits, env: python.env });
      const log = new TextDecoder().decode(attempt.printed);
      if (!succeeded(attempt)) {
        const namesMistake = attempt.ending.kind === 'exited' && /^.+:\d+: error: |^usage: /m.test(log);
        return namesMistake ? { log, output: undefined } : failureWithoutMistake(attempt, log, limits);
      }
      const needs: Needs = JSON.parse(readFileSync(join(folder, 'needs.json'), 'utf8'));
      const needed = Object.fromEntries(Object.entries(files).filter(([name]) => needs.files.includes(name)));
      const start = [...flags, launcher, roots[0] ?? file, needs.packages.join(',')];
      return { log, output: packProgram({ files: needed, start }) };
    });
  }

  return {
    language,
    compiler: `Python ${python.version}`,
    build: (files, settings) => check({ ...modulesIn(files), ...provided }, [...new Set([main, file])], settings),
    buildCorrect: (settings) => check({ [file]: Buffer.from(language.correctProgram) }, [file], settings),
    async checkProvided(settings) {
      const names = Object.keys(provided);
      const checked = names.length > 0 ? await check(provided, names, settings) : undefined;
      if (checked && checked.output === undefined) throw providedDoesNotCompile(checked.log);
    },
  };
}
