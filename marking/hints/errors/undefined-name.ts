// A linker names no line, so the student's source is searched for the name that it lacks.
import type { Language } from '../../../assignment/languages.ts';
import type { SourcePlace } from '../../output/thrown.ts';
import type { SourceFiles } from '../../runner.ts';
import { linesOfFile } from './source-place.ts';

/** As GNU's linker, LLVM's and Apple's say it. */
const undefinedSymbol = /undefined reference to [`'‘](.+)['’]$|undefined symbol: (.+)$|^ +"_?(.+)", referenced from:$/;

/** Each name that the linker lacks, without its parameters. */
export function undefinedNames(lines: readonly string[]): string[] {
  const symbols = lines.flatMap((line) => undefinedSymbol.exec(line)?.slice(1).join('') ?? []);
  return [...new Set(symbols.map((symbol) => symbol.replace(/\[abi:\w+\]|\(.*/g, '')))];
}

// Each also matches where it is left open.
const commentOrLiteral = /\/\*[\s\S]*?(?:\*\/|$)|\/\/[^\n]*|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?/g;

function codeLines(files: SourceFiles, file: string): string[] {
  const text = linesOfFile(files, file).join('\n');
  return text.replace(commentOrLiteral, (found) => found.replace(/[^\n]+/g, ' ')).split('\n');
}

/** Whether this start of a line is a type, so that a name after it is declared and not used. */
const isType = (start: string): boolean =>
  /^\s*[A-Za-z_][\w\s:<>,*&]*$/.test(start) && !/^\s*(?:return|else|do|case|new)\b|<<|&&|::$/.test(start);

/** The first line that uses the name, or else the first that declares it. The main file is searched first. */
export function firstUseOf(name: string, files: SourceFiles, language: Language): SourcePlace | undefined {
  // `add` for `Trie<int>::add` and for `void add<int>`, and `Trie` for `vtable for Trie`.
  const word = name.replace(/<.*>$/, '').match(/\w+/g)?.at(-1);
  if (word === undefined) return undefined;
  const mention = new RegExp(`\\b${word}\\b`);
  const others = Object.keys(files).filter((file) => file !== language.mainFile && language.sourceFile.test(file));
  let declaration: SourcePlace | undefined;
  for (const file of [language.mainFile, ...others.sort()]) {
    for (const [index, code] of codeLines(files, file).entries()) {
      const column = code.search(mention);
      if (column === -1 || /^\s*#\s*include\b/.test(code)) continue;
      const place = { file, line: index + 1 };
      if (!isType(code.slice(0, column))) return place;
      declaration ??= place;
    }
  }
  return declaration;
}
