// The names that a C source includes. Conditions such as `#if 0` are not followed, so a name may go unused.

/** Strings and characters are matched too, since what looks like a comment inside one is none. */
const COMMENT_OR_LITERAL = /\/\/[^\r\n]*|\/\*.*?(?:\*\/|$)|"(?:\\.|[^"\\\r\n])*"?|'(?:\\.|[^'\\\r\n])*'?/gs;
const INCLUDE = /#\s*include\s*(?:"(?<quoted>[^"\r\n]+)"|<(?<bracketed>[^<>\r\n]+)>|(?<macro>\w+))/g;
const DEFINE = /#\s*define\s+(?<macro>\w+)\s+"(?<quoted>[^"\r\n]+)"/g;

export interface Include {
  readonly name: string;
  /** Written as `<name>`. */
  readonly isBracketed: boolean;
}

/** `text` has no comments. */
export function includesIn(text: string): Include[] {
  const includes: Include[] = [];
  const includedMacros = new Set<string>();
  for (const { groups: { quoted, bracketed, macro } = {} } of text.matchAll(INCLUDE)) {
    if (quoted) includes.push({ name: quoted, isBracketed: false });
    if (bracketed) includes.push({ name: bracketed, isBracketed: true });
    if (macro) includedMacros.add(macro);
  }
  // A macro that names a header may be used in another file.
  for (const { groups: { quoted = '', macro = '' } = {} } of text.matchAll(DEFINE)) {
    if (includedMacros.has(macro) || quoted.endsWith('.h')) includes.push({ name: quoted, isBracketed: false });
  }
  return includes;
}

export function withoutComments(source: string): string {
  const joinedLines = source.replace(/\\\r?\n/g, '');
  return joinedLines.replace(COMMENT_OR_LITERAL, (found) => (found.startsWith('/') ? ' ' : found));
}
