import { controlWords, isName, lineEnd, type Token, tokensOf } from './tokens.ts';

/** One of a student's files, read once for every kind of fault. */
export interface Source {
  readonly file: string;
  /** As Latin-1. */
  readonly text: string;
  readonly tokens: readonly Token[];
  /** The tokens outside directives. Every index is into these. */
  readonly code: readonly Token[];
  /** The index of the other bracket of each pair. */
  readonly partners: ReadonlyMap<number, number>;
  /** The index of the innermost bracket that is open before each token, or -1. */
  readonly enclosing: readonly number[];
  readonly lineStarts: readonly number[];
}

const openers: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

export function readSource(file: string, text: string): Source {
  const tokens = tokensOf(text);
  const code = tokens.filter(({ isInDirective }) => !isInDirective);
  const lineStarts = [0, ...[...text.matchAll(lineEnd)].map((match) => match.index + match[0].length)];
  return { file, text, tokens, code, lineStarts, ...pairBrackets(code) };
}

/** A round or square bracket that is left open is given up at the end of its statement, and gets no partner. */
function pairBrackets(code: readonly Token[]): Pick<Source, 'partners' | 'enclosing'> {
  const partners = new Map<number, number>();
  const enclosing: number[] = [];
  const open: number[] = [];
  const innermost = (): number => open.at(-1) ?? -1;
  const isInBrackets = (): boolean => ['(', '['].includes(code[innermost()]?.text ?? '');
  const isInFor = (): boolean => code[innermost() - 1]?.text === 'for';

  for (const [index, { text, kind }] of code.entries()) {
    enclosing.push(innermost());
    if (kind !== 'symbol') continue;
    while (isInBrackets() && (text === '{' || text === '}' || (text === ';' && !isInFor()))) open.pop();
    if (text === '(' || text === '[' || text === '{') {
      open.push(index);
    } else if (open.length > 0 && code[innermost()]?.text === openers[text]) {
      partners.set(index, innermost()).set(innermost(), index);
      open.pop();
    }
  }
  return { partners, enclosing };
}

/** Empty past either end. */
export const textAt = ({ code }: Source, index: number): string => code[index]?.text ?? '';

export const indexesWhere = ({ code }: Source, test: (token: Token, index: number) => boolean): number[] =>
  code.flatMap((token, index) => (test(token, index) ? [index] : []));

/** Without its line end. */
export function lineAt({ text, lineStarts }: Source, line: number): { text: string; start: number; end: number } {
  const start = lineStarts[line - 1] ?? text.length;
  const content = text.slice(start, lineStarts[line]).replace(lineEnd, '');
  return { text: content, start, end: start + content.length };
}

/** The index of the token before the bracket that the one at `close` closes: `if`, say, or a function's name. */
export const beforeOpening = ({ partners }: Source, close: number): number => (partners.get(close) ?? -1) - 1;

/** Whether this is the `)` of `if (...)` or the like, which a statement follows. That of `do ... while` is not. */
export function endsHeading(source: Source, index: number): boolean {
  const keyword = beforeOpening(source, index);
  if (textAt(source, index) !== ')' || !controlWords.has(textAt(source, keyword))) return false;
  const followsBlock = textAt(source, keyword - 1) === '}';
  return !(followsBlock && textAt(source, beforeOpening(source, keyword - 1)) === 'do');
}

/** Whether this is the name in `name(...) {`. */
export function definesFunction(source: Source, index: number): boolean {
  const close = textAt(source, index + 1) === '(' ? source.partners.get(index + 1) : undefined;
  return isName(source.code[index]) && close !== undefined && textAt(source, close + 1) === '{';
}

/** The index of the outermost bracket round a token, which in a function is its `{`. -1 where there is none. */
export function outermost({ enclosing }: Source, index: number): number {
  let found = -1;
  for (let open = enclosing[index] ?? -1; open !== -1; open = enclosing[open] ?? -1) found = open;
  return found;
}

export function statementStart(source: Source, index: number): number {
  let start = index;
  while (start > 0 && ![';', '{', '}'].includes(textAt(source, start - 1))) start--;
  return start;
}
