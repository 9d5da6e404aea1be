/**
 * C source with its comments and the insides of its literals turned to spaces. Every offset stays.
 * A line end inside one ends no directive, and becomes a CR.
 */
export const withoutComments = (source: string): string =>
  source.replace(
    /\/\*[\s\S]*?(?:\*(?:\\\n)*\/|$)|\/\/(?:\\\n|.)*|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?/g,
    (text) => text.replace(/[^\n]/g, ' ').replaceAll('\n', '\r'),
  );

/**
 * Replaces each preprocessor directive whose text after the `#` matches `start`.
 * `replace` gets the whole directive and the number of the line after it.
 */
export function replaceDirectives(
  source: string,
  start: RegExp,
  replace: (directive: string, nextLine: number) => string,
): string {
  const lines = source.split('\n');
  const bare = withoutComments(source).replaceAll('\r', '\r\n').split('\n');
  const result: string[] = [];
  for (let first = 0, next = 1; first < lines.length; first = next++) {
    while (next < lines.length && /\\[ \t]*$|\r/.test(bare[next - 1] ?? '')) next++;
    const joined = bare
      .slice(first, next)
      .map((line) => line.replace(/\\[ \t]*$|\r/, ''))
      .join('');
    const directive = /^[\s\0]*(?:#|%:|\?\?=)[\s\0]*(.*)/.exec(joined)?.[1];
    const text = lines.slice(first, next).join('\n');
    result.push(directive !== undefined && start.test(directive) ? replace(text, next + 1) : text);
  }
  return result.join('\n');
}

const storageAlone = /\b(?:static|register|auto)\s+(?=\w+\s*[(;=,[])/;
const nameFirst = /(?<=^|[;}])\s*(?=(?!_|asm\b|int\b|void\b|char\b)\w+\s*[(;=,[])/;

/** Writes out the `int` that old C leaves implicit, as in `main() {`, which the parser's grammar does not know. */
export function withExplicitInts(code: string): string {
  let depth = 0;
  let copied = 0;
  let result = '';
  for (const { 0: text, index } of withoutComments(code).matchAll(
    new RegExp(`${storageAlone.source}|${nameFirst.source}|[{}]`, 'g'),
  )) {
    if (text === '{' || text === '}') depth += text === '{' ? 1 : -1;
    else if (depth === 0 || text.trim() !== '') {
      result += `${code.slice(copied, index + text.length)}int `;
      copied = index + text.length;
    }
  }
  return result + code.slice(copied);
}
