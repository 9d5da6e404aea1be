// Which of a student's C or C++ files make up the program. The linker says what is lacking, and a file is added only
// to supply that, so a draft or a test beside the program changes nothing.
import type { Course } from '../../assignment/course.ts';
import { isTheExam, programFiles } from '../../assignment/resolve-course.ts';
import type { BuildSettings } from '../builder.ts';
import type { Compile, CompilerRequest, CompilerResult } from '../toolchain.ts';
import { includedBy } from './included-names.ts';
import { filesOf, type SourceTexts, withPreamble } from './main-file.ts';
import { withoutComments } from './rules/source-text.ts';

type Sources = CompilerRequest['sources'];

/** As GNU's linker, LLVM's and Apple's say it. */
const undefinedSymbol = /undefined reference to [`'](.+)'$|undefined symbol: (.+)$|^ +"_?(.+)", referenced from:$/gm;
const definedTwice = /multiple definition of|duplicate symbol/;

const lackingIn = (log: string): string[] => [...log.matchAll(undefinedSymbol)].map((match) => match.slice(1).join(''));

/** A word that the symbol's definition must hold: `add` for `Trie::add(int)`, and `Trie` for `vtable for Trie`. */
function wordOf(symbol: string): string {
  if (/\boperator\b/.test(symbol)) return 'operator';
  return (
    symbol
      .replace(/[(<[].*/, '')
      .match(/\w+/g)
      ?.at(-1) ?? ''
  );
}

const stemOf = (name: string): string => name.replace(/\.\w+$/, '').toLowerCase();
const definesMain = (text = ''): boolean => /\bmain\s*\([^;{]*\{/.test(withoutComments(text));

export interface Linked extends CompilerResult {
  /** The files that were compiled, where it succeeded. */
  readonly sources?: Sources;
}

/** Each try is a whole build, so a folder of hundreds of files must not be searched to its end. */
const mostTries = 24;

export async function linkWhatIsNeeded(
  compile: Compile,
  given: SourceTexts,
  provided: SourceTexts,
  course: Course,
  settings: BuildSettings,
): Promise<Linked> {
  const { texts, roots } = startingPoint(given, course);
  const files = filesOf(texts);
  const link = async (sources: Sources): Promise<Linked> => ({
    ...(await compile({ ...settings, goal: 'program', files, sources })),
    sources,
  });
  let result = await link(roots);
  if (result.output !== undefined || lackingIn(result.log).length === 0) return result;

  const { likely, others } = candidatesFor(texts, roots, provided, course);
  const usual = likely.length > 0 ? await link([...roots, ...likely]) : undefined;
  if (usual?.output !== undefined) return usual;

  let sources = roots;
  const refused = new Map<string, string>();
  for (let tries = 0; tries < mostTries; tries++) {
    const lacking = lackingIn(result.log);
    const next = [...likely, ...others].find(
      (name) => !sources.includes(name) && !refused.has(name) && maySupply(texts, name, lacking, course),
    );
    if (next === undefined) break;
    const tried = await link([...sources, next]);
    if (tried.output !== undefined) return tried;
    const stillLacking = lackingIn(tried.log);
    if (stillLacking.length === 0 || definedTwice.test(tried.log)) {
      refused.set(next, tried.log);
    } else if (lacking.every((symbol) => stillLacking.includes(symbol))) {
      refused.set(next, '');
    } else {
      sources = [...sources, next];
      result = tried;
      // A file that supplied nothing may supply what this one lacks.
      for (const [name, log] of refused) if (log === '') refused.delete(name);
    }
  }
  // The mistake in a file that was needed says more than the linker does.
  const mistake = [...refused.values()].find((log) => log !== '' && !definedTwice.test(log));
  return { log: (mistake ?? '') + result.log, output: undefined };
}

/** The program, and the driver. A student's own `main` gives way to the driver's. */
function startingPoint(texts: SourceTexts, { program }: Course): { texts: SourceTexts; roots: Sources } {
  const { file, main } = program;
  if (main === undefined) return { texts, roots: [file] };
  const roots: Sources = includedBy(texts, [main]).has(file) ? [main] : [file, main];
  const text = texts.get(file) ?? '';
  if (!definesMain(text)) return { texts, roots };
  const renamed = `${withPreamble('#define main students_own_main\n', text)}\n\n#undef main\n`;
  return { texts: new Map(texts).set(file, renamed), roots };
}

/** The sources that could be added, the provided ones first. Most likely, each that goes with an included header is. */
function candidatesFor(
  texts: SourceTexts,
  roots: Sources,
  provided: SourceTexts,
  { program }: Course,
): { likely: string[]; others: string[] } {
  const included = includedBy(texts, roots);
  const names = [...new Set([...provided.keys(), ...[...texts.keys()].sort()])].filter(
    (name) => texts.has(name) && programFiles[program.language].ending.test(name.toLowerCase()),
  );
  const candidates = names.filter((name) => !roots.includes(name) && !included.has(name));
  const likely: string[] = [];
  for (let count = -1; count < likely.length; ) {
    count = likely.length;
    const stems = new Set([...includedBy(texts, [...roots, ...likely])].map(stemOf));
    const found = candidates.filter((name) => stems.has(stemOf(name)) && !definesMain(texts.get(name)));
    likely.push(...found.filter((name) => !likely.includes(name)));
  }
  return { likely, others: candidates.filter((name) => !likely.includes(name)) };
}

function maySupply(texts: SourceTexts, name: string, lacking: readonly string[], course: Course): boolean {
  const words = new Set(withoutComments(texts.get(name) ?? '').match(/\w+/g));
  if (!lacking.includes('main') || !definesMain(texts.get(name)))
    return lacking.map(wordOf).some((word) => words.has(word));
  // A main in another file is the program's only if it uses the program's header. Otherwise it is a draft.
  return !isTheExam(course) && [...includedBy(texts, [name])].map(stemOf).includes(stemOf(course.program.file));
}
