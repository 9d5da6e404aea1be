// Faults in `#include` and `#define`.
import type { CompilerError } from '../compiler-errors.ts';
import { nearestNames } from '../nearest-name.ts';
import { change, eachAlone, over, quoted, type Repairs, remove } from '../repair.ts';
import type { Source } from '../source.ts';
import { setOf, type Token } from '../tokens.ts';

const standardHeaders = setOf('stdio stdlib string ctype stdbool math limits time stdint stddef assert errno unistd');
const commonSlips = new Map([
  ['studio', 'stdio'],
  ['bool', 'stdbool'],
]);

const headerNotFound = /: No such file or directory$|' file not found/;
const looseInclude = /^#? ?(\w+) ?[<"(]? ?([\w/\\]+)(?: ?[.,] ?\w+)? ?[>")]? ?;?$/;

const tokensOn = ({ tokens }: Source, wanted: number): Token[] => tokens.filter(({ line }) => line === wanted);

const isSpeltLike = (written: string, meant: string): boolean =>
  written === meant || nearestNames(written, [meant]).length > 0;

function standardHeaderLike(name: string): string | undefined {
  // C++ calls them <cstdio> and so on.
  const exact = [name, name.replace(/^c/, '')].find((each) => standardHeaders.has(each));
  return exact ?? commonSlips.get(name) ?? nearestNames(name, standardHeaders)[0];
}

/** A misspelt line is put right. A header that is not there is left out, and the next build shows what it was for. */
export function faultyInclude(source: Source, error: CompilerError): Repairs {
  const tokens = tokensOn(source, error.line);
  const start = tokens[0]?.start ?? 0;
  const end = tokens.at(-1)?.end ?? 0;
  const written = { line: error.line, start, end, text: source.text.slice(start, end) };
  if (written.text.length > 200 || /[\r\n]/.test(written.text)) return [];
  const [, directive = '', name = ''] = looseInclude.exec(written.text.replace(/\s+/g, ' ')) ?? [];
  if (!isSpeltLike(directive, 'include')) return [];

  const header = standardHeaderLike(name);
  const right = `#include <${header}.h>`;
  if (header !== undefined && written.text !== right) return [[{ ...change(written, right), isNeeded: true }]];
  if (!headerNotFound.test(error.message)) return [];
  const message = `Removed ${quoted(written.text)}, since there is no such header here.`;
  return [[{ line: error.line, message, splices: [over(written, '')], isNeeded: true }]];
}

const MOST_DEFINES = 3;

/** `#define N 4;`, `#define N = 4` and `#defne N 4`. The compiler may blame the line that uses the macro. */
export function faultyDefine(source: Source, error: CompilerError): Repairs {
  const { tokens } = source;
  const namesBlamed = new Set(tokensOn(source, error.line).map(({ text }) => text));
  const isBlamed = ({ text }: Token, index: number): boolean =>
    text === '#' &&
    isSpeltLike(tokens[index + 1]?.text ?? '', 'define') &&
    namesBlamed.has(tokens[index + 2]?.text ?? '');

  const defines = tokens.filter(isBlamed).slice(0, MOST_DEFINES);
  const repairs = defines.flatMap(({ line }) => {
    const [, directive, , ...value] = tokensOn(source, line);
    if (directive && directive.text !== 'define') return [change(directive, 'define')];
    const surplus = [value[0]?.text === '=' ? value[0] : [], value.at(-1)?.text === ';' ? value.slice(-1) : []].flat();
    return surplus.slice(0, 1).map((token) => ({ ...remove(source, token), isNeeded: surplus.length > 1 }));
  });
  return eachAlone(repairs);
}
