// Edits to C source that need no parser.

// Each also matches where it is left open. A backslash at the end of a line joins the next one on.
const blockComment = /\/\*[\s\S]*?(?:\*(?:\\\n)*\/|$)/;
const lineComment = /\/\/(?:[^\\\n\r]+|\\\n?)*/;
const stringLiteral = /"(?:[^"\\\n]+|\\[\s\S])*"?/;
const characterLiteral = /'(?:[^'\\\n]+|\\[\s\S])*'?/;

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'g');

const commentOrLiteral = anyOf(blockComment, lineComment, stringLiteral, characterLiteral);

/**
 * C source with its comments and literals turned to spaces. Every offset stays.
 * A line end inside one ends no directive, and becomes a CR.
 */
export const withoutComments = (source: string): string =>
  source.replace(commentOrLiteral, (text) => text.replace(/[^\n]/g, ' ').replaceAll('\n', '\r'));

/** What joins a line to the next: a backslash, or the CR that `withoutComments` leaves. */
const continuation = /\\[ \t]*$|\r/;

/** `#` has two other spellings, and a NUL counts as a space. */
const directive = /^[\s\0]*(?:#|%:|\?\?=)[\s\0]*(.*)/;

/**
 * Replaces each preprocessor directive whose text after the `#` matches `wanted`.
 * `replace` gets the whole directive and the number of the line after it.
 */
export function replaceDirectives(
  source: string,
  wanted: RegExp,
  replace: (directive: string, nextLine: number) => string,
): string {
  const lines = source.split('\n');
  const bareLines = withoutComments(source).replaceAll('\r', '\r\n').split('\n');
  const result: string[] = [];
  let start = 0;
  while (start < lines.length) {
    let end = start + 1;
    while (end < lines.length && continuation.test(bareLines[end - 1] ?? '')) end++;
    const written = lines.slice(start, end).join('\n');
    const joined = bareLines
      .slice(start, end)
      .map((line) => line.replace(continuation, ''))
      .join('');
    const afterHash = directive.exec(joined)?.[1];
    const isWanted = afterHash !== undefined && wanted.test(afterHash);
    result.push(isWanted ? replace(written, end + 1) : written);
    start = end;
  }
  return result.join('\n');
}

/** As in `static count;`. */
const storageWithoutType = /\b(?:static|register|auto)\s+(?=\w+\s*[(;=,[])/;
/** The gap before a statement that starts with a name, as `main() {` does. Inside a function, that declares nothing. */
const gapBeforeName = /(?<=^|[;}])\s*(?=(?!_|asm\b|int\b|void\b|char\b)\w+\s*[(;=,[])/;
const missingIntOrBrace = anyOf(storageWithoutType, gapBeforeName, /[{}]/);

/** Writes out the `int` that old C leaves implicit, which the parser's grammar does not know. */
export function withExplicitInts(code: string): string {
  let braceDepth = 0;
  let copiedUpTo = 0;
  let result = '';
  for (const match of withoutComments(code).matchAll(missingIntOrBrace)) {
    const [text] = match;
    if (text === '{' || text === '}') {
      braceDepth += text === '{' ? 1 : -1;
      continue;
    }
    const isGap = text.trim() === '';
    if (isGap && braceDepth !== 0) continue;
    const end = match.index + text.length;
    result += `${code.slice(copiedUpTo, end)}int `;
    copiedUpTo = end;
  }
  return result + code.slice(copiedUpTo);
}
