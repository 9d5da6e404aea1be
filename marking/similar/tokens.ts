import { sourceLines } from './source-lines.ts';

export interface Token {
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

/** Stands for every number, character and named constant. */
export const CONSTANT = '0';
/** Stands for every string. */
const STRING = '""';

/** Far more than any answer needs. It bounds the work on a file of junk. */
const MOST_CHARACTERS = 50_000;

// Every alternative matches once it has begun, so that broken code takes linear time.
const TOKEN =
  /\n|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#[ \t]*\w*|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\d[\w.]*|[\p{L}\w$]+|->|\+\+|--|&&|\|\||<<=?|>>=?|[-+*/%&|^<>=!]=|[^\s\\]/gu;
const STANDARD_CONSTANTS = new Set(['true', 'false', 'NULL', 'EOF']);

/** The tokens of any text that is meant as C, without its comments or its directives. Macros' bodies stay. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  const constants = new Set(STANDARD_CONSTANTS);
  for (const line of tokensByLine(source)) {
    const [first, name, ...body] = line;
    if (!first?.text.startsWith('#')) {
      for (const token of line) tokens.push(constants.has(token.text) ? { ...token, text: CONSTANT } : token);
      continue;
    }
    if (!first.text.endsWith('define') || !name) continue;
    if (body.length <= 1) constants.add(name.text);
    else for (const token of [name, ...body, { text: ';', line: first.line }]) tokens.push(token);
  }
  return tokens;
}

function tokensByLine(source: string): Token[][] {
  let tokens: Token[] = [];
  const lines = [tokens];
  let line = 1;
  for (const found of piecesOf(source)) {
    if (found === '\n') {
      tokens = [];
      lines.push(tokens);
    } else if (!/^\/[/*]/.test(found)) {
      tokens.push({ text: withoutValue(found), line });
    }
    if (found.includes('\n')) line += found.split('\n').length - 1;
  }
  return lines;
}

/** A source's strings, characters and numbers, as written and in order. */
export function valuesOf(source: string): string[] {
  return piecesOf(source).filter((piece) => withoutValue(piece) !== piece);
}

function piecesOf(source: string): string[] {
  return sourceLines(source.slice(0, MOST_CHARACTERS)).join('\n').match(TOKEN) ?? [];
}

function withoutValue(text: string): string {
  if (text.startsWith('"')) return STRING;
  return /^['\d]/.test(text) ? CONSTANT : text;
}
