// C as a list of tokens. No parser would do: these are the sources that do not parse.

export interface Token {
  readonly kind: 'word' | 'number' | 'literal' | 'open-literal' | 'symbol';
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Counted from 1. */
  readonly line: number;
  readonly isInDirective: boolean;
}

export const lineEnd = /\r\n?|\n/g;

const piece = new RegExp(
  [
    /(?<newline>\r\n?|\n)/,
    /(?<gap>[ \t\f\v]+|\\\r?\n|\/\*[\s\S]*?(?:\*\/|$)|\/\/[^\r\n]*)/,
    /(?<literal>"(?:[^"\\\r\n]|\\\r\n|\\[\s\S])*"|'(?:[^'\\\r\n]|\\.)*')/,
    /(?<open>"(?:\\\r\n|\\[\s\S]|[^\r\n])*|'[^\r\n]*)/,
    /(?<word>[A-Za-z_]\w*)/,
    /(?<number>\d[\w.]*)/,
    /[\x80-\xff]+|\+\+|--|->|&&|\|\||[-+*/%&|^<>=!]=|[\s\S]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

function kindOf({ literal, open, word, number }: Record<string, string | undefined>): Token['kind'] {
  if (literal) return 'literal';
  if (open) return 'open-literal';
  if (word) return 'word';
  return number ? 'number' : 'symbol';
}

/** A literal that lacks its closing quote takes the rest of its line. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  let isInDirective = false;
  for (const { 0: text, index: start, groups = {} } of source.matchAll(piece)) {
    if (groups.newline) {
      isInDirective = false;
    } else if (!groups.gap) {
      if (text === '#' && tokens.at(-1)?.line !== line) isInDirective = true;
      tokens.push({ kind: kindOf(groups), text, start, end: start + text.length, line, isInDirective });
    }
    line += text.match(lineEnd)?.length ?? 0;
  }
  return tokens;
}

export const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const typeWords = setOf(`void char short int long float double signed unsigned const static extern struct union
  enum typedef inline register volatile bool FILE size_t`);

/** Each is followed by brackets. */
export const controlWords = setOf('if for while switch');

export const keywords = new Set([
  ...typeWords,
  ...controlWords,
  ...setOf('else do return break continue case default goto sizeof'),
]);

export const isName = (token: Token | undefined): boolean => token?.kind === 'word' && !keywords.has(token.text);
