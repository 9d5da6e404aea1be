import { languages } from '../../assignment/languages.ts';
import { formatProblem } from '../../engine/problem.ts';
import { readPlainText } from '../../engine/read/plain-text.ts';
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
    if (repaired !== undefined) return compile({ ...request, files: withMainText(files, repaired) });
    return { ...result, log: whyNotText(request.files) + result.log };
  };
}

/**
 * A compiler makes a page of errors out of a Word file or undetected UTF-16, and never names the cause. Both hold NULs.
 * A comment in some other encoding is no cause: the compiler skips it.
 */
function whyNotText(files: SourceFiles): string {
  const { mainFile } = languages.c;
  const source = files[mainFile];
  if (!source?.includes(0)) return '';
  const read = readPlainText(source, mainFile);
  return read.ok ? '' : read.errors.map((error) => `${formatProblem(error)}\n`).join('');
}

/** `-dD` keeps the definitions of macros in the output. */
async function preprocess(compile: Compile, files: SourceFiles, flags: readonly string[]): Promise<string | undefined> {
  const { output } = await compile({ goal: 'preprocessed', files, flags: [...flags, '-dD'] });
  return output === undefined ? undefined : new TextDecoder().decode(output);
}
