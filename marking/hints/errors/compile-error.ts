import type { Language } from '../../../assignment/languages.ts';
import { nameIn } from '../../provided-files.ts';
import type { SourceFiles } from '../../runner.ts';
import type { Hint } from '../hint.ts';
import { type LoggedError, loggedErrors, logLines } from './logged-errors.ts';
import { type HintPlace, hintPlace, isOwnFile, nowhere, placeAt, subjectOf } from './source-place.ts';
import { asCode, inHintWords } from './tool-words.ts';
import { firstUseOf, undefinedNames } from './undefined-name.ts';

/**
 * The first error of a failed build, at the student's line where there is one. Undefined if the log names no error.
 * Leave out of `files` any that a provided file replaced, since the log's lines are then the instructor's.
 */
export function compileErrorHint(log: string, files: SourceFiles, language: Language): Hint | undefined {
  const lines = logLines(log);
  return (
    unreadableHint(lines, language) ??
    compilerHint(loggedErrors(lines), files, language) ??
    linkerHint(undefinedNames(lines), files, language) ??
    otherErrorHint(lines)
  );
}

const warning = (place: HintPlace, predicate: string): Hint => ({
  kind: 'warning',
  ...place,
  message: `${subjectOf(place)} ${predicate}`,
});

const doesNotCompile = (place: HintPlace, said: string): Hint =>
  warning(place, `does not compile: ${inHintWords(said.replace(/^(?:Syntax|Indentation|Tab)Error: /, ''))}`);

/** A builder puts its own finding first, such as that the file is a Word document. The compiler's lines then mislead. */
function unreadableHint([first = '']: readonly string[], { mainFile }: Language): Hint | undefined {
  const start = `${mainFile}: `;
  if (!first.startsWith(start)) return undefined;
  const said = first.slice(start.length);
  const isHeadingOfGcc = said.endsWith(':');
  return isHeadingOfGcc ? undefined : doesNotCompile(nowhere, said.replace(/^error: /, ''));
}

function compilerHint(errors: readonly LoggedError[], files: SourceFiles, language: Language): Hint | undefined {
  for (const error of errors) {
    if (isOwnFile(files, error.place.file)) return doesNotCompile(hintPlace(error.place, files, language), error.said);
    const cause = error.related.find(({ file }) => isOwnFile(files, file));
    if (cause !== undefined) return errorElsewhere(hintPlace(cause, files, language), error);
  }
  const [first] = errors;
  return first && errorElsewhere(nowhere, first);
}

const errorElsewhere = (cause: HintPlace, { place, said }: LoggedError): Hint =>
  warning(cause, `leads to an error in ${asCode(nameIn(place.file))}: ${inHintWords(said)}`);

/** Each costs a search of the source, and a log can list thousands. */
const MOST_NAMES_SOUGHT = 5;

function linkerHint(names: readonly string[], files: SourceFiles, language: Language): Hint | undefined {
  const [first] = names;
  if (first === undefined) return undefined;
  // WebAssembly's library has other names for it.
  if (names.some((name) => /^(?:__)?main(?:_void|_argc_argv)?$/.test(name))) {
    return warning(nowhere, 'has no function `main`, so it cannot start.');
  }
  for (const name of names.slice(0, MOST_NAMES_SOUGHT)) {
    const use = firstUseOf(name, files, language);
    if (use === undefined) continue;
    return warning(placeAt(use, language), `uses ${asCode(name)}, which is not defined anywhere. Check its spelling.`);
  }
  return warning(nowhere, `needs ${asCode(first)}, which is not defined anywhere.`);
}

const errorWithoutLine = /^(The compiler was stopped: .*)|(multiple definition of [^;]*)|\b[Ee]rror: (.*)/;

function otherErrorHint(lines: readonly string[]): Hint | undefined {
  for (const line of lines) {
    const isQuotedSource = /^\s/.test(line);
    const said = isQuotedSource ? undefined : errorWithoutLine.exec(line)?.slice(1).join('');
    if (said) return doesNotCompile(nowhere, said.replace(/^The /, 'the '));
  }
  return undefined;
}
