// C++ and Java.
import { CONSTANT, type Token } from '../token.ts';
import { C_NAMES, C_TYPES, c, KEYWORDS } from './c.ts';
import { type Dialect, isName, words } from './dialect.ts';

const LONGEST_TYPE = 40;
const IN_A_TYPE = words(`, . : * & ? [ ] ${CONSTANT}`);
const NO_VALUE = words('null nullptr');
const DEPTH_STEPS: Readonly<Record<string, number>> = { '<': 1, '>': -1, '>>': -2 };

/** The number of tokens in `<String, List<Cell>>`, or 0 where the `<` is a comparison. */
function typeArgumentsAt(texts: readonly string[], start: number): number {
  let depth = 0;
  for (const [index, text] of texts.slice(start, start + LONGEST_TYPE).entries()) {
    if (!isName(text) && text in DEPTH_STEPS) depth += DEPTH_STEPS[text] ?? 0;
    else if (!isName(text) && !IN_A_TYPE.has(text)) return 0;
    if (depth <= 0) return index + 1;
  }
  return 0;
}

/** How many tokens from `at` say nothing of the logic, and may be added or left out at will. */
function optionalAt(texts: readonly string[], at: number): number {
  const [text = '', next, third] = texts.slice(at, at + 3);
  if (text === 'import' || text === 'package' || text === 'using') return Math.max(1, texts.indexOf(';', at) - at);
  if (text === '<' && isName(texts[at - 1] ?? '')) return typeArgumentsAt(texts, at);
  if (isName(text) && next === ':' && third === ':') return 3;
  if (text === '@' || (text === '[' && next === ']')) return 2;
  if (text === 'this' && (next === '.' || next === '->')) return 2;
  return /^(public|private|protected)$/.test(text) && next === ':' ? 2 : 0;
}

function asC(tokens: readonly Token[]): Token[] {
  const texts = tokens.map(({ text }) => text);
  const kept: Token[] = [];
  let skipUntil = 0;
  for (const [at, token] of tokens.entries()) {
    if (at >= skipUntil) skipUntil = at + optionalAt(texts, at);
    if (at < skipUntil) continue;
    kept.push(NO_VALUE.has(token.text) ? { ...token, text: CONSTANT } : token);
  }
  return kept;
}

export const cpp: Dialect = {
  ...c,
  asC,
  types: words(C_TYPES, 'class namespace template typename constexpr virtual explicit friend string vector'),
  keptNames: words(
    C_NAMES,
    `new delete throw try catch cin cout cerr endl size length empty clear find count insert erase push_back pop_back
    emplace_back push pop begin end at substr first second open close eof sort lower_bound contains add`,
  ),
};

export const java: Dialect = {
  ...c,
  asC,
  synonyms: new Map([
    ['print', 'printf'],
    ['println', 'printf'],
  ]),
  types: words(`void char byte short int long float double boolean var String public private protected static final
    abstract class interface enum`),
  keptNames: words(
    KEYWORDS,
    `new throw try catch instanceof System Math printf length size isEmpty charAt substring equals contains containsKey
    startsWith indexOf add addAll get put remove clear append toString toCharArray toUpperCase toLowerCase trim split
    setLength deleteCharAt hasNext hasNextLine nextLine readLine close max min abs`,
  ),
};
