import { languages } from '../../assignment/languages.ts';
import type { SourceFiles } from '../../marking/runner.ts';
import type { LanguageSupport } from '../assemble-runner.ts';
import type { RunnerAssets } from '../assets.ts';
import type { Compile } from '../toolchain.ts';
import { repairForClang } from './clang-repairs.ts';
import { mainTextOf, withMainText } from './main-file.ts';
import { plainSource } from './plain-source.ts';
import { findViolations } from './rules/find-violations.ts';
import { cParser } from './rules/parser.ts';
import { mayBreakRules } from './rules/suspect-words.ts';

export function cSupport(assets: RunnerAssets): LanguageSupport {
  return {
    language: languages.c,
    lenient,
    async findViolations(compile, files, flags) {
      const text = mainTextOf(plainSources(files));
      if (![text, ...flags].some(mayBreakRules)) return [];
      return findViolations(text, {
        preprocess: (version) => preprocess(compile, withMainText(files, version), flags),
        parser: () => cParser(assets),
      });
    },
  };
}

const plainSources = (files: SourceFiles): SourceFiles =>
  Object.fromEntries(Object.entries(files).map(([name, source]) => [name, plainSource(source)]));

/** Takes files however an editor saved them, and has clang take what gcc takes. */
function lenient(compile: Compile): Compile {
  return async (request) => {
    const files = plainSources(request.files);
    const text = mainTextOf(files);
    const result = await compile({ ...request, files });
    if (result.output !== undefined) return result;
    const repaired = repairForClang(text, result.log);
    return repaired === undefined ? result : compile({ ...request, files: withMainText(files, repaired) });
  };
}

/** `-dD` keeps the definitions of macros in the output. */
async function preprocess(compile: Compile, files: SourceFiles, flags: readonly string[]): Promise<string | undefined> {
  const { output } = await compile({ goal: 'preprocessed', files, flags: [...flags, '-dD'] });
  return output === undefined ? undefined : new TextDecoder().decode(output);
}
