import type { Course } from '../../../assignment/course.ts';
import type { Inspector } from '../../../marking/hints/inspector.ts';
import type { SourceFiles } from '../../../marking/program-version.ts';
import type { RunnerAssets } from '../../assets.ts';
import { filesOf, textOf } from '../main-file.ts';
import { plainSource } from '../plain-source.ts';
import { cParser } from '../rules/parser.ts';
import { inspectionOf } from './c-inspection.ts';
import { type CSource, cSourceOf } from './source/c-source.ts';
import { parseC, rewritten } from './source/syntax.ts';
import { fillUnset } from './unset/fill-unset.ts';
import { unsetVariablesOf } from './unset/unset-variables.ts';

/** Far beyond what a student writes. Some of the work grows with the square of this. */
const mostVariables = 1000;

/** Hints for C, by rewriting the source. That works alike with every compiler, and on both runners. */
export function cInspector(course: Course, assets: RunnerAssets): Inspector {
  const mainFile = course.program.file;

  async function parse(file: Uint8Array | undefined): Promise<CSource | undefined> {
    const root = file && parseC(await cParser(assets), textOf(plainSource(file)));
    const source = root && cSourceOf(root);
    return source && source.variables.length <= mostVariables ? source : undefined;
  }

  async function withUnsetAsZero(files: SourceFiles): Promise<SourceFiles | undefined> {
    const changed = new Map<string, string>();
    for (const [name, file] of Object.entries(files)) {
      const source = name === mainFile || /\.[ch]$/i.test(name) ? await parse(file) : undefined;
      const unset = source ? unsetVariablesOf(source) : [];
      if (source && unset.length > 0) changed.set(name, rewritten(source.root, fillUnset(unset, 'zero')));
    }
    return changed.size > 0 ? { ...files, ...filesOf(changed) } : undefined;
  }

  return {
    withUnsetAsZero,
    async inspect(files) {
      const source = await parse(files[mainFile]);
      return source && inspectionOf(source, files, course, assets);
    },
  };
}
