// Proposes edits for C. It goes by the source wherever it can, so that gcc and clang lead to the same program.
import type { Course } from '../../../assignment/course.ts';
import type { Mender, Proposal, Rivals } from '../../../marking/mending/mender.ts';
import type { ProgramVersion } from '../../../marking/program-version.ts';
import { includedBy } from '../included-names.ts';
import { plainTexts } from '../lenient.ts';
import { textOf } from '../main-file.ts';
import { errorsIn, gotFurther, undeclaredBy, undefinedIn } from './compiler-errors.ts';
import { unbalancedBraces } from './faults/braces.ts';
import { unbalancedBrackets } from './faults/brackets.ts';
import { badEscapes, missingQuote, pastedCharacters } from './faults/characters.ts';
import { faultyDeclarations } from './faults/declarations.ts';
import { faultyDefine, faultyInclude } from './faults/directives.ts';
import { compilersFixIt, FIX_ITS_FLAG } from './faults/fix-its.ts';
import { lackingFromLibrary, misspeltFunction, undeclaredVariable } from './faults/names.ts';
import { missingSemicolon, wrongSeparator } from './faults/separators.ts';
import { cutPaths, stdinFeedsFor } from './input.ts';
import { type Repair, type Repairs, spliced } from './repair.ts';
import { readSource, type Source } from './source.ts';

/** Many times a beginner's program. It keeps every scan of a source short. */
const LARGEST_SOURCE = 100_000;
const MOST_FILES = 20;
const MOST_PATHS = 8;

const STAND_INS_FILE = '__stand_ins.h';

export function cMender(course: Course, providedFiles: readonly string[]): Mender {
  const mainFile = course.program.file;

  /** The student's own files that are built: the program, what it includes, and any that the compiler blames. */
  function sourcesOf({ files }: ProgramVersion, blamed = mainFile): Source[] {
    const small = Object.entries(files).filter(([, bytes]) => bytes.length <= LARGEST_SOURCE);
    const texts = plainTexts(Object.fromEntries(small));
    const included = [...includedBy(texts, [mainFile])].filter((file) => !providedFiles.includes(file));
    return [...new Set([mainFile, blamed, ...included])].slice(0, MOST_FILES).flatMap((file) => {
      const text = texts.get(file);
      return text === undefined ? [] : readSource(file, text);
    });
  }

  function propose(version: ProgramVersion, source: Source, repairs: readonly Repair[]): Proposal {
    const file = source.file === mainFile ? undefined : source.file;
    return {
      version: repaired(version, source, repairs),
      edits: repairs.map(({ line, message }) => ({ line, file: line === null ? undefined : file, message })),
      isNeeded: repairs.some(({ isNeeded }) => isNeeded),
    };
  }

  function* forBuild(version: ProgramVersion, log: string): Generator<Rivals> {
    const [error] = errorsIn(log);
    const sources = sourcesOf(version, error?.file === STAND_INS_FILE ? undefined : error?.file);
    const blamed = sources.find(({ file }) => file === error?.file);
    const { flags = [] } = version;
    if (flags.includes(FIX_ITS_FLAG)) {
      const withoutFlag = { ...version, flags: flags.filter((flag) => flag !== FIX_ITS_FLAG) };
      if (blamed) yield compilersFixIt(blamed, log).map((repair) => propose(withoutFlag, blamed, [repair]));
      return;
    }

    for (const source of sources) {
      for (const rivals of repairsOf(source, sources, log, course)) {
        if (rivals.length > 0) yield rivals.map((repair) => propose(version, source, [repair]));
      }
    }
    // The last resort costs a build of its own, and the two compilers may differ.
    if (blamed) yield [{ version: { ...version, flags: [...flags, FIX_ITS_FLAG] }, edits: [], isNeeded: true }];
  }

  function forInput(version: ProgramVersion): Rivals {
    const sources = sourcesOf(version);
    const further = (soFar: Proposal, source: Source, repairs: readonly Repair[]): Proposal => {
      const next = propose(soFar.version, source, repairs);
      return { version: next.version, edits: [...soFar.edits, ...next.edits] };
    };
    let cut: Proposal = { version, edits: [] };
    for (const source of sources) cut = further(cut, source, cutPaths(source, course).slice(0, MOST_PATHS));
    const fed = stdinFeedsFor(sources, course).map(({ stdin, source, repair }) =>
      further({ ...cut, version: { ...cut.version, stdin } }, source, [repair]),
    );
    return cut.edits.length > 0 ? [cut, ...fed] : fed;
  }

  return { forBuild, gotFurther, forInput };
}

/** For the log's first error, likeliest first. What garbles the tokens comes before what is read from them. */
function* repairsOf(
  source: Source,
  sources: readonly Source[],
  log: string,
  course: Course,
): Iterable<Repairs[number]> {
  const errors = errorsIn(log);
  const [error] = errors;
  if (!error) {
    yield* lackingFromLibrary(source, undefinedIn(log));
    yield* misspeltFunction(source, sources, undefinedIn(log));
    return;
  }
  if (error.file !== source.file) return;
  yield* pastedCharacters(source, error);
  yield* faultyInclude(source, error);
  yield* missingQuote(source, error);
  yield* badEscapes(source, error, course);

  const undeclared = undeclaredBy(error);
  if (undeclared !== undefined) {
    yield* lackingFromLibrary(
      source,
      errors.flatMap((each) => undeclaredBy(each) ?? []),
      undeclared,
    );
  }
  yield* unbalancedBraces(source, error);
  yield* faultyDefine(source, error);
  yield* faultyDeclarations(source, error);
  yield* unbalancedBrackets(source, error);
  yield* missingSemicolon(source, error);
  yield* wrongSeparator(source, error);
  if (undeclared !== undefined) yield* undeclaredVariable(source, error, undeclared);
}

function repaired(version: ProgramVersion, source: Source, repairs: readonly Repair[]): ProgramVersion {
  const files = { ...version.files };
  const flags = [...(version.flags ?? [])];
  const splices = repairs.flatMap((repair) => repair.splices ?? []);
  if (splices.length > 0) files[source.file] = Buffer.from(spliced(source.text, splices), 'latin1');
  for (const { header, standIns } of repairs) {
    if (header !== undefined) flags.push('-include', header);
    if (standIns === undefined) continue;
    const earlier = flags.includes(STAND_INS_FILE) ? files[STAND_INS_FILE] : undefined;
    if (!earlier) flags.push('-include', STAND_INS_FILE);
    // The pragma keeps the instructor's warnings, and -Werror, off code that is not the student's.
    files[STAND_INS_FILE] = Buffer.from((earlier ? textOf(earlier) : '#pragma GCC system_header\n') + standIns);
  }
  return { ...version, files, flags };
}
