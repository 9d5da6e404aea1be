import type { Token } from './token.ts';

export type Statement = readonly Token[];

const HEADS = new Set(['if', 'while', 'for', 'switch']);
const ENDS = new Set([';', '{', '}']);
export const OPENERS = new Set(['(', '[', '{']);
export const CLOSERS = new Set([')', ']', '}']);

/**
 * A flat list of statements. `if (...)`, `else` and the like are statements of their own, so braces make no
 * difference. A `for` is written as a `while`. Nothing is parsed further, so code that does not compile is read too.
 */
export function statementsOf(tokens: readonly Token[]): Statement[] {
  const statements: Statement[] = [];
  let start = 0;
  while (start < tokens.length) {
    const end = endOf(tokens, start);
    const statement = tokens.slice(start, end);
    start = end;
    if (statement[0]?.text === 'for') statements.push(...asWhile(statement));
    else if (!ENDS.has(statement[0]?.text ?? '')) statements.push(statement);
  }
  return statements;
}

function endOf(tokens: readonly Token[], start: number): number {
  const first = tokens[start]?.text ?? '';
  if (ENDS.has(first) || first === 'else' || first === 'do') return start + 1;
  if (HEADS.has(first)) return endOfHead(tokens, start);
  let inList = false;
  for (let at = start + 1; at < tokens.length; at++) {
    const text = tokens[at]?.text ?? '';
    if (text === '{' && tokens[at - 1]?.text === '=') inList = true;
    if (text === ';' || HEADS.has(text) || (ENDS.has(text) && !inList)) return at;
  }
  return tokens.length;
}

/** After the bracket that closes the condition, or at a brace if that bracket is missing. */
function endOfHead(tokens: readonly Token[], start: number): number {
  let depth = 0;
  for (let at = start + 1; at < tokens.length; at++) {
    const text = tokens[at]?.text;
    if (text === '{' || text === '}') return at;
    if (text === '(') depth++;
    if (text === ')') depth--;
    if (depth <= 0) return at + 1;
  }
  return tokens.length;
}

/** The step is left out, as it is from a `while`: see `isBookkeeping`. */
function asWhile(head: Statement): Statement[] {
  const [start = [], condition = []] = splitAt(';', head.slice(2, -1));
  return [start, [{ text: 'while', line: head[0]?.line ?? 1 }, ...condition]];
}

/** The pieces between those separators that are outside all brackets. */
export function splitAt(separator: string, tokens: Statement): Statement[] {
  let piece: Token[] = [];
  const pieces = [piece];
  let depth = 0;
  for (const token of tokens) {
    if (OPENERS.has(token.text)) depth++;
    if (CLOSERS.has(token.text)) depth--;
    if (token.text === separator && depth === 0) {
      piece = [];
      pieces.push(piece);
    } else {
      piece.push(token);
    }
  }
  return pieces;
}
