import { languages } from '../../assignment/languages.ts';
import { defaultLimits } from '../../assignment/limits.ts';
import { formatProblem } from '../../engine/problem.ts';
import { readPlainText } from '../../engine/read/plain-text.ts';
import type { SourceFiles } from '../../marking/runner.ts';
import type { LanguageSupport } from '../assemble-runner.ts';
import type { RunnerAssets } from '../assets.ts';
import { compilerLimitsFor } from '../compiler-limits.ts';
import type { Compile } from '../toolchain.ts';
import { repairForClang } from './clang-repairs.ts';
import { withIncludesMatched } from './included-names.ts';
import { filesOf, mainFile, type SourceTexts, textOf } from './main-file.ts';
import { plainSource } from './plain-source.ts';
import { findViolations, TooLargeToExpand } from './rules/find-violations.ts';
import { cParser } from './rules/parser.ts';
import { mayBreakRules } from './rules/suspect-words.ts';

export function cSupport(assets: RunnerAssets): LanguageSupport {
  return {
    language: languages.c,
    lenient,
    async findViolations(compile, files, flags, rules) {
      const texts = plainTexts(files);
      if (rules.length === 0 || ![...texts.values(), ...flags].some(mayBreakRules)) return [];
      return findViolations(texts, rules, {
        preprocess: (version) => preprocess(compile, filesOf(version), flags),
        parser: () => cParser(assets),
      });
    },
  };
}

function plainTexts(files: SourceFiles): SourceTexts {
  if (files[mainFile] === undefined) throw new Error(`A runner was given no ${mainFile}.`);
  const texts = new Map(Object.entries(files).map(([name, source]) => [name, textOf(plainSource(source))]));
  return withIncludesMatched(texts);
}

/** Takes files however an editor saved them, and has clang take what gcc takes. */
function lenient(compile: Compile): Compile {
  return async (request) => {
    const texts = plainTexts(request.files);
    const result = await compile({ ...request, files: filesOf(texts) });
    if (result.output !== undefined || result.passedLimit) return result;
    const repaired = repairForClang(texts, result.log);
    if (repaired !== undefined) return compile({ ...request, files: filesOf(repaired) });
    const blamed = Object.entries(request.files).filter(
      ([name]) => name === mainFile || result.log.includes(`${name}:`),
    );
    return { ...result, log: blamed.map(([name, source]) => whyNotText(name, source)).join('') + result.log };
  };
}

/**
 * A compiler makes a page of errors out of a Word file or undetected UTF-16, and never names the cause. Both hold NULs.
 * A comment in some other encoding is no cause: the compiler skips it.
 */
function whyNotText(name: string, source: Uint8Array): string {
  if (!source.includes(0)) return '';
  const read = readPlainText(source, name);
  return read.ok ? '' : read.errors.map((error) => `${formatProblem(error)}\n`).join('');
}

/** The output is read into memory whole. */
const preprocessorLimits = { ...compilerLimitsFor(defaultLimits), fileMiB: 64 };

/** `-dD` keeps the definitions of macros in the output. */
async function preprocess(compile: Compile, files: SourceFiles, flags: readonly string[]): Promise<string | undefined> {
  const request = { goal: 'preprocessed', files, flags: [...flags, '-dD'], limits: preprocessorLimits } as const;
  const { output, passedLimit } = await compile(request);
  if (passedLimit) throw new TooLargeToExpand();
  return output === undefined ? undefined : new TextDecoder().decode(output);
}
