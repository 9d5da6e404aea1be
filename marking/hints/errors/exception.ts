import { type Course, courseOf, type LanguageId } from '../../../assignment/course.ts';
import type { Case } from '../../cases/case.ts';
import type { Exam } from '../../exam.ts';
import { kindOfCrash } from '../../output/ending.ts';
import { framesFlag, type SourcePlace, type Thrown } from '../../output/thrown.ts';
import type { Runner, SourceFiles } from '../../runner.ts';
import type { Hint } from '../hint.ts';
import { whereInputIs } from '../where-input-is.ts';
import { causeOfException, isMissingFile, isStackOverflow } from './exception-causes.ts';
import { ranOutOfStdin } from './ran-out-of-stdin.ts';
import { type HintPlace, hintPlace, isOwnFile, nowhere, subjectOf } from './source-place.ts';
import { asCode } from './tool-words.ts';

/** With `-g`, Java's message names the variable that is null. */
const flagsForHint: Partial<Record<LanguageId, readonly string[]>> = { cpp: [framesFlag], java: ['-g'] };

/** Where and why a program in C++, Java or Python crashes on this case. Undefined if it does not, or nothing is known. */
export async function exceptionHint(
  runner: Runner,
  files: SourceFiles,
  { board, words }: Case,
  settings: Exam['settings'],
): Promise<Hint | undefined> {
  const flags = [...settings.flags, ...(flagsForHint[runner.language.id] ?? [])];
  const compiled = await runner.compile(files, flags, settings.limits);
  if (!compiled.ok) return undefined;
  const [attempt] = await runner.run(compiled.program, [{ board, words }], settings.limits);
  if (attempt?.ending.kind !== 'crash' || attempt.thrown === undefined) return undefined;

  const { thrown } = attempt;
  const course = courseOf(settings);
  const frame = frameToBlame(thrown, files);
  const place = frame === undefined ? nowhere : hintPlace(frame, files, runner.language);
  if (thrown.name === undefined) return unnamedCrashHint(place, kindOfCrash(attempt.ending.detail));
  if (isMissingFile(thrown.name)) return missingFileHint(place, thrown.name, thrown.message, course);
  if (course.program.input !== 'stdin' && ranOutOfStdin(thrown.name, frame, files)) {
    const message = `${subjectOf(place)} reads standard input, but nothing is typed. ${whereInputIs(course)}`;
    return { kind: 'reads-stdin', ...place, message };
  }
  const summary = `${subjectOf(place)} throws \`${thrown.name}\`: ${causeOfException(thrown.name)}.`;
  if (thrown.message === undefined) return { kind: 'crash', ...place, message: summary };
  return { kind: 'crash', ...place, message: `${summary} The message is ${asCode(thrown.message)}.`, summary };
}

/** The innermost of the student's. Where a stack runs out is chance, so there it is the first call that repeats. */
function frameToBlame({ name = '', frames }: Thrown, files: SourceFiles): SourcePlace | undefined {
  const own = frames.filter(({ file }) => isOwnFile(files, file));
  if (!isStackOverflow(name)) return own[0];
  const repeated = own.filter((a) => own.some((b) => a !== b && a.file === b.file && a.line === b.line));
  return repeated.sort((a, b) => a.line - b.line)[0] ?? own[0];
}

/** An exception of an uncommon class, or a signal in C++. Without a line, there is nothing to add to the result. */
function unnamedCrashHint(place: HintPlace, detail: string): Hint | undefined {
  if (place.line === null) return undefined;
  return { kind: 'crash', ...place, message: `${subjectOf(place)} ${whatCrashDoes(detail)}.` };
}

function whatCrashDoes(detail: string): string {
  if (detail.startsWith('uncaught')) return 'throws an exception, and nothing catches it';
  if (detail !== 'segmentation fault') return `crashes: ${detail}`;
  return 'crashes: it uses a bad position or pointer, or a recursion never stops';
}

function missingFileHint(place: HintPlace, name: string, tried: string | undefined, course: Course): Hint {
  const sentences = (file: string): string =>
    `${subjectOf(place)} throws \`${name}\`: it opens ${file}, which is not there. ${whereInputIs(course)}`;
  const summary = sentences('a file');
  if (tried === undefined) return { kind: 'missing-file', ...place, message: summary };
  return { kind: 'missing-file', ...place, message: sentences(asCode(tried)), summary };
}
