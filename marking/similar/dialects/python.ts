import { CLOSERS, OPENERS, splitAt } from '../statements.ts';
import { CONSTANT, STRING, type Token } from '../token.ts';
import { type Dialect, words } from './dialect.ts';

const IN_C = new Map(
  Object.entries({
    and: '&&',
    or: '||',
    not: '!',
    is: '==',
    elif: 'if',
    True: CONSTANT,
    False: CONSTANT,
    None: CONSTANT,
  }),
);
/** As with C's declarations, these lines hold little but names. */
const LEFT_OUT = words('import from def class global nonlocal pass @ try except finally');
const HEADS = words('if while for with else');

/** The statements, each of which ends with its line unless a bracket is open. */
function logicalLines(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    const previous = tokens[at - 1];
    const goesOn = previous?.line === token.line || previous?.text === '\\' || depth > 0;
    // A bracket that is never closed swallows one function at most.
    if (!goesOn || token.text === 'def') {
      lines.push([]);
      depth = 0;
    }
    if (OPENERS.has(token.text)) depth++;
    if (CLOSERS.has(token.text)) depth--;
    const isSelf = token.text === 'self' || (token.text === '.' && previous?.text === 'self');
    if (token.text !== '\\' && !isSelf) lines.at(-1)?.push({ ...token, text: IN_C.get(token.text) ?? token.text });
  }
  return lines;
}

function lineAsC(tokens: readonly Token[]): Token[] {
  const [first] = tokens;
  if (!first || LEFT_OUT.has(first.text) || tokens.every(({ text }) => text === STRING)) return [];
  const token = (text: string): Token => ({ text, line: first.line });
  // Within a line, C's keywords would start a statement, and its braces would end one.
  const inner = tokens.map((each, at) => {
    if (at > 0 && HEADS.has(each.text)) return { ...each, text: `inner_${each.text}` };
    return { ...each, text: each.text.replace('{', '(').replace('}', ')') };
  });
  if (!HEADS.has(first.text)) return [...inner, token(';')];

  const [head = [], ...body] = splitAt(':', inner.slice(1));
  const opening =
    head.length === 0 ? [] : [token(first.text === 'if' ? 'if' : 'while'), token('('), ...head, token(')')];
  return [...opening, ...body.flat(), token(';')];
}

export const python: Dialect = {
  piece:
    /\n|#.*|[rbfuRBFU]{0,2}(?:"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?)|\d[\w.]*|[\p{L}\w$]+|[-+*/%&|^<>=!]=|\S/gu,
  comment: /^#/,
  string: /^\w{0,2}["']/,
  asC: (tokens) => logicalLines(tokens).flatMap(lineAsC),
  synonyms: new Map([['print', 'printf']]),
  types: new Set(),
  keptNames:
    words(`if while break continue return yield raise assert del lambda in as inner_if inner_else inner_for printf
    len range enumerate zip open input sorted sum max min abs any all set list dict tuple str int append add pop remove
    extend get items keys values join split strip upper lower startswith read readline readlines format copy`),
};
