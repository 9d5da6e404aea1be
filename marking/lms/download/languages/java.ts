import { withoutComments } from './includes.ts';
import type { NamedFile, SourceReader } from './source-reader.ts';

const STRING = /"(?:\\.|[^"\\\r\n])*"?|'(?:\\.|[^'\\\r\n])*'?/g;
const DOTTED_NAME = /[\p{L}_$][\p{L}\w$]*(?:\.[\p{L}_$][\p{L}\w$]*){0,20}/gu;
const DECLARED = /\b(?:class|interface|enum|record)\s+([\p{L}\w$]+)/gu;
const IMPORT = /\bimport\s+(?:static\s+)?([\p{L}\w$.]+)\.([\p{L}\w$]+|\*)\s*;/gu;

const MOST_PACKAGES = 20;

/** The JDK's classes that students also write for other assignments, which a repository may hold. */
const JDK_CLASS =
  /^(Character|String|Math|Integer|Object|System|Scanner|File|Path|Random|Arrays|Point|Iterator|Entry|Vector|Stack|Queue|Deque|List|Set|Map|(Array|Linked)(List|Deque)|(Hash|Tree)(Set|Map)|PriorityQueue)$/;

export const declaredIn = (code: string): string[] => [...code.matchAll(DECLARED)].map(([, name = '']) => name);

function namedIn(code: string, nearby: readonly string[]): NamedFile[] {
  const imports = [...code.matchAll(IMPORT)].map(([, from = '', name = '']) => ({ from, name }));
  const wholePackages = imports
    .filter(({ name }) => name === '*')
    .map(({ from }) => from)
    .slice(0, MOST_PACKAGES);
  const hasWholeLibrary = wholePackages.some((from) => !/^javax?\./.test(from));
  const accountedFor = new Set([...[code, ...nearby].flatMap(declaredIn), ...imports.map(({ name }) => name)]);

  const named: NamedFile[] = [];
  for (const dotted of new Set(code.match(DOTTED_NAME))) {
    const [first = '', ...rest] = dotted.split('.');
    const add = (name: string): number => named.push({ path: `${name.replaceAll('.', '/')}.java`, reach: 'anywhere' });
    for (const last of rest.keys()) add([first, ...rest.slice(0, last + 1)].join('.'));
    if (!accountedFor.has(first)) for (const from of wholePackages) add(`${from}.${first}`);
    const isOwnPackages = !accountedFor.has(first) && !hasWholeLibrary && !JDK_CLASS.test(first);
    named.push({ path: `${first}.java`, reach: isOwnPackages ? 'anywhere' : 'beside' });
  }
  return named;
}

export const readerOfJava: SourceReader = {
  codeOf: (text) => withoutComments(text).replace(STRING, '""'),
  startsProgram: (code) => /\bvoid\s+main\s*\(/.test(code),
  servesDriver: (code, _driver, stem) => declaredIn(code).includes(stem),
  namedIn,
};
