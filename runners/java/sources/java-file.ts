// What a Java file declares, as far as can be told without a parser.
import { decodeSource } from '../../decode-source.ts';

/** A top-level class, interface, enum or record. */
export interface JavaClass {
  readonly name: string;
  readonly isPublic: boolean;
  /** Its part of the file's text. */
  readonly start: number;
  readonly end: number;
}

export interface JavaFile {
  readonly name: string;
  readonly text: string;
  /** The text with comments and literals turned to spaces. Every offset stays. */
  readonly code: string;
  /** Empty for none. */
  readonly packageName: string;
  /** Where the package and the imports end. */
  readonly headEnd: number;
  /** Never empty. A file that cannot be divided is one class. */
  readonly classes: readonly JavaClass[];
}

// Each also matches where it is left open.
const commentOrLiteral =
  /\/\*[\s\S]*?(?:\*\/|$)|\/\/[^\n]*|"""[\s\S]*?(?:(?<!\\)"""|$)|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?/g;

export const identifiers = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const declaration = /(?<![.\p{L}\p{N}_$])(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\p{N}_$]*)/u;
const packageLine = /^\s*package\s+([^;{}]+);/;
const headLine = /\s*(?:(?:package|import)\s[^;{}]*)?;/y;

const blanked = (text: string): string => text.replace(/[^\n]/g, ' ');

export const lineEndsIn = (text: string): string => text.replace(/[^\n]+/g, '');

export const classNameOf = (file: string): string => file.replace(/\.java$/i, '').replace(/[^\p{L}\p{N}_$]/gu, '_');

export function readJavaFile(name: string, source: Uint8Array): JavaFile {
  const text = decodeSource(source).replace(/\r\n?/g, '\n');
  const code = text.replace(commentOrLiteral, blanked);
  const packageName = packageLine.exec(code)?.[1]?.replace(/\s/g, '') ?? '';
  let headEnd = 0;
  for (headLine.lastIndex = 0; headLine.test(code); ) headEnd = headLine.lastIndex;
  return {
    name,
    text,
    code,
    packageName,
    headEnd,
    classes: classesIn(code, headEnd) ?? [asOneClass(name, code, headEnd)],
  };
}

/** Undefined unless the file is nothing but whole classes. */
function classesIn(code: string, headEnd: number): JavaClass[] | undefined {
  const classes: JavaClass[] = [];
  let start = headEnd;
  let heading = '';
  let depth = 0;
  for (const { 0: bracket, index } of code.matchAll(/[{}()]/g)) {
    if (bracket === '{' && depth === 0) heading = code.slice(start, index);
    depth += '{('.includes(bracket) ? 1 : -1;
    if (depth < 0) return undefined;
    if (bracket !== '}' || depth > 0) continue;
    const name = declaration.exec(heading)?.[1];
    if (name === undefined || classes.some((each) => each.name === name)) return undefined;
    classes.push({ name, isPublic: /\bpublic\b/.test(heading), start, end: index + 1 });
    start = index + 1;
  }
  return classes.length > 0 && !/[^\s;]/.test(code.slice(start)) ? classes : undefined;
}

/** The file has a mistake for the compiler to name, or has methods outside any class, as Java 25 allows. */
function asOneClass(file: string, code: string, start: number): JavaClass {
  const declared = [...code.matchAll(new RegExp(declaration, 'gu'))].map((match) => match[1]);
  const first = declaration.exec(code.slice(start, code.indexOf('{', start) + 1))?.[1];
  const name = declared.includes(classNameOf(file)) ? undefined : first;
  return { name: name ?? classNameOf(file), isPublic: true, start, end: code.length };
}

export const mentionsIn = ({ code }: JavaFile): Set<string> => new Set(code.match(identifiers));

export const hasMain = ({ code }: JavaFile, { start, end }: JavaClass): boolean =>
  /\bvoid\s+main\s*\(/.test(code.slice(start, end));

/** The class that a file is about: the one with its name, or else a public one. */
export function chiefClassOf(
  { name, classes }: JavaFile,
  among: readonly JavaClass[] = classes,
): JavaClass | undefined {
  return among.find((each) => each.name === classNameOf(name)) ?? among.find(({ isPublic }) => isPublic) ?? among[0];
}

/** Replaces what `pattern` finds in the code, and leaves comments and literals alone. Lines keep their numbers. */
export function replaceInCode(
  { text, code }: Pick<JavaFile, 'text' | 'code'>,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string | undefined,
): string {
  let result = '';
  let copiedUpTo = 0;
  for (const match of code.matchAll(pattern)) {
    const replacement = replace(match);
    if (replacement === undefined) continue;
    result += text.slice(copiedUpTo, match.index) + replacement + lineEndsIn(match[0]);
    copiedUpTo = match.index + match[0].length;
  }
  return result + text.slice(copiedUpTo);
}
