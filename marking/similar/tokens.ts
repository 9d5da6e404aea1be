import type { Dialect } from './dialects/dialect.ts';
import { sourceLines } from './source-lines.ts';

import { CONSTANT, STRING, type Token } from './token.ts';

/** Far more than any answer needs. It bounds the work on a file of junk. */
const MOST_CHARACTERS = 50_000;

const STANDARD_CONSTANTS = new Set(['true', 'false', 'NULL', 'EOF']);

/** The tokens of any text that is meant as a program, without its comments or its directives. Macros' bodies stay. */
export function tokensOf(source: string, dialect: Dialect): readonly Token[] {
  const tokens: Token[] = [];
  const constants = new Set(STANDARD_CONSTANTS);
  for (const line of tokensByLine(source, dialect)) {
    const [first, name, ...body] = line;
    if (!first?.text.startsWith('#')) {
      for (const token of line) tokens.push(constants.has(token.text) ? { ...token, text: CONSTANT } : token);
      continue;
    }
    if (!first.text.endsWith('define') || !name) continue;
    if (body.length <= 1) constants.add(name.text);
    else for (const token of [name, ...body, { text: ';', line: first.line }]) tokens.push(token);
  }
  return dialect.asC(tokens);
}

function tokensByLine(source: string, dialect: Dialect): Token[][] {
  let tokens: Token[] = [];
  const lines = [tokens];
  let line = 1;
  for (const found of piecesOf(source, dialect)) {
    if (found === '\n') {
      tokens = [];
      lines.push(tokens);
    } else if (!dialect.comment.test(found)) {
      tokens.push({ text: withoutValue(found, dialect), line });
    }
    if (found.includes('\n')) line += found.split('\n').length - 1;
  }
  return lines;
}

/** A source's strings, characters and numbers, as written and in order. */
export function valuesOf(source: string, dialect: Dialect): string[] {
  return piecesOf(source, dialect).filter((piece) => withoutValue(piece, dialect) !== piece);
}

function piecesOf(source: string, dialect: Dialect): string[] {
  return sourceLines(source.slice(0, MOST_CHARACTERS)).join('\n').match(dialect.piece) ?? [];
}

function withoutValue(text: string, dialect: Dialect): string {
  if (dialect.string.test(text)) return STRING;
  return /^['\d]/.test(text) ? CONSTANT : text;
}
