import { languageOf } from '../../assignment/languages.ts';
import { defaultLimits } from '../../assignment/limits.ts';
import { isTheExam } from '../../assignment/resolve-course.ts';
import type { SourceRule, Violation } from '../../marking/marks/violation.ts';
import { providedFor } from '../../marking/provided-files.ts';
import type { RunnerSetup, SourceFiles } from '../../marking/runner.ts';
import type { RunnerAssets } from '../assets.ts';
import type { Builder, BuildSettings } from '../builder.ts';
import { compilerLimitsFor } from '../compiler-limits.ts';
import type { Compile, CompilerResult, Toolchain } from '../toolchain.ts';
import { cInspector } from './hints/c-inspector.ts';
import { withIncludesMatched, withoutIncludeFolders } from './included-names.ts';
import { plainTexts, whyNotText, withClangRepairs } from './lenient.ts';
import { linkWhatIsNeeded } from './link-needed.ts';
import { filesOf, type SourceTexts } from './main-file.ts';
import { cMender } from './mend/c-mender.ts';
import { checkProvidedSources, requireStudentsOwnError } from './provided-sources.ts';
import { findViolations, TooLargeToExpand } from './rules/find-violations.ts';
import { cParser } from './rules/parser.ts';
import { mayBreakRules } from './rules/suspect-words.ts';

/** Builds C or C++, with any toolchain. */
export function cBuilder(toolchain: Toolchain, setup: RunnerSetup, assets: RunnerAssets): Builder {
  const language = languageOf(setup.course);
  const { mainFile } = language;
  const compile = language.id === 'c' ? withClangRepairs(toolchain.compile) : toolchain.compile;
  const provided = plainTexts(providedFor(setup).sources);
  // The exam's provided/ may hold starter code that was never meant to be built.
  const mayBeStarterCode = isTheExam(setup.course);

  /** Where two files have one name, in any letter case, the winner's is kept. */
  function together(winner: SourceTexts, other: SourceTexts): SourceTexts {
    const taken = new Set([...winner.keys()].map((name) => name.toLowerCase()));
    const texts = new Map([...[...other].filter(([name]) => !taken.has(name.toLowerCase())), ...winner]);
    return withIncludesMatched(mayBeStarterCode ? texts : withoutIncludeFolders(texts));
  }

  function ownTexts(files: SourceFiles): SourceTexts {
    if (files[mainFile] === undefined) throw new Error(`A runner was given no ${mainFile}.`);
    return plainTexts(files);
  }

  async function build(files: SourceFiles, settings: BuildSettings): Promise<CompilerResult> {
    const own = ownTexts(files);
    const link = (texts: SourceTexts) => linkWhatIsNeeded(compile, texts, provided, setup.course, settings);
    const result = await link(together(provided, own));
    if (result.output !== undefined || result.passedLimit) return result;
    if (mayBeStarterCode && [...provided.keys()].some((name) => own.has(name))) {
      const withOwnVersions = await link(together(own, provided));
      if (withOwnVersions.output !== undefined) return withOwnVersions;
    }
    await requireStudentsOwnError(compile, together(provided, new Map()), result.log, settings);
    return { ...result, log: whyNotText(files, mainFile, result.log) + result.log };
  }

  /** The student's other sources that are compiled into the program. */
  async function ownPartsOf(own: SourceTexts, flags: readonly string[]): Promise<string[]> {
    if (mayBeStarterCode || ![...own.keys()].some((name) => name !== mainFile && /\.c$/i.test(name))) return [];
    const settings = { flags, limits: compilerLimitsFor(defaultLimits) };
    const linked = await linkWhatIsNeeded(compile, together(provided, own), provided, setup.course, settings);
    return linked.sources?.filter((name) => name !== mainFile && own.has(name)) ?? [];
  }

  async function violationsIn(
    files: SourceFiles,
    flags: readonly string[],
    rules: readonly SourceRule[],
  ): Promise<Violation[]> {
    // A copy of a provided file is not built, and is no work of the student's.
    const isOwn = (name: string): boolean => name in files && (mayBeStarterCode || !provided.has(name));
    const own = new Map([...together(ownTexts(files), provided)].filter(([name]) => isOwn(name)));
    if (rules.length === 0 || ![...own.values(), ...flags].some(mayBreakRules)) return [];
    const violations = new Map<string, Violation>();
    for (const source of [mainFile, ...(await ownPartsOf(own, flags))]) {
      const found = await findViolations(own, rules, {
        mainFile,
        source,
        preprocess: (version) => preprocess(compile, filesOf(together(version, provided)), source, flags),
        parser: () => cParser(assets),
      });
      for (const violation of found) violations.set(JSON.stringify(violation), violation);
    }
    return [...violations.values()];
  }

  return {
    language,
    compiler: toolchain.version,
    mender: language.id === 'c' ? cMender(setup.course, [...provided.keys()]) : undefined,
    inspector: language.id === 'c' ? cInspector(setup.course, assets) : undefined,
    build,
    buildCorrect(settings) {
      const files = { [mainFile]: Buffer.from(language.correctProgram) };
      return compile({ ...settings, goal: 'program', files, sources: [mainFile] });
    },
    async checkProvided(settings) {
      if (!mayBeStarterCode) await checkProvidedSources(compile, together(provided, new Map()), setup.course, settings);
    },
    findViolations: language.id === 'c' ? violationsIn : undefined,
  };
}

/** The output is read into memory whole. */
const preprocessorLimits = { ...compilerLimitsFor(defaultLimits), fileMiB: 64 };

/** `-dD` keeps the definitions of macros in the output. */
async function preprocess(
  compile: Compile,
  files: SourceFiles,
  source: string,
  flags: readonly string[],
): Promise<string | undefined> {
  const settings = { flags: [...flags, '-dD'], limits: preprocessorLimits };
  const { output, passedLimit } = await compile({ ...settings, goal: 'preprocessed', files, sources: [source] });
  if (passedLimit) throw new TooLargeToExpand();
  return output === undefined ? undefined : new TextDecoder().decode(output);
}
