import { c } from './dialects/c.ts';
import { type Dialect, isName, words } from './dialects/dialect.ts';
import { type Statement, splitAt, statementsOf } from './statements.ts';
import { CONSTANT, type Token } from './token.ts';
import { tokensOf } from './tokens.ts';

/** Brackets may be added at will, and a condition may be turned round. */
const LEFT_OUT = words('( ) { } ] , !');
const SYNONYMS = new Map(
  Object.entries({
    '<=': '<',
    '>': '<',
    '>=': '<',
    '!=': '==',
    '->': '.',
    puts: 'printf',
    putchar: 'printf',
    getc: 'fgetc',
  }),
);

const textsOf = (statement: Statement): string[] => statement.map(({ text }) => text);

/** What is left of a program without the things that are easy to change: names, values, types, layout and spelling. */
export function outlineOf(source: string, dialect: Dialect = c): Token[] {
  const statements = statementsOf(tokensOf(source, dialect))
    .flatMap((each) => withoutDeclarations(each, dialect))
    .map((each) => inShortForm(each, dialect));
  const kept = statements.filter(
    (statement, index) => statement[0]?.text !== 'else' && !isBookkeeping(statement, statements[index - 1]),
  );
  return kept
    .flatMap(oneTestEach)
    .map((each) => inPlainSpelling(each, dialect))
    .map(longerSideFirst)
    .flatMap((each) => withoutNames(each, dialect));
}

/** `int a, b = f(c)` becomes `b = f(c)`. Prototypes and the heads of functions go too. */
function withoutDeclarations(statement: Statement, dialect: Dialect): Statement[] {
  const pieces = splitAt(',', statement).filter((piece) => piece.length > 0);
  if (!isDeclaration(statement, dialect)) return pieces;
  return pieces.flatMap((piece) => {
    const texts = textsOf(piece);
    const equals = texts.indexOf('=');
    if (equals < 0) return [];
    const end = texts.findIndex((text) => text === '=' || text === '[');
    return [[...piece.slice(end - 1, end), ...piece.slice(equals)]];
  });
}

function isDeclaration(statement: Statement, dialect: Dialect): boolean {
  const [first = '', second = ''] = textsOf(statement);
  if (dialect.types.has(first)) return true;
  return isName(first) && !dialect.keptNames.has(first) && (isName(second) || second === '*');
}

/** `a = a + b` becomes `a += b`, and `a++` and `++a` become `a += 1`. */
function inShortForm(statement: Statement, dialect: Dialect): Statement {
  const texts = textsOf(statement);
  const line = statement[0]?.line ?? 1;
  const step = [texts[0], texts.at(-1)].find((text) => text === '++' || text === '--');
  if (step && !dialect.keptNames.has(texts[0] ?? '') && !texts.includes('=')) {
    const target = statement.filter(({ text }) => text !== step);
    return [...target, { text: `${step[0]}=`, line }, { text: CONSTANT, line }];
  }
  const equals = texts.indexOf('=');
  const operator = texts[2 * equals + 1] ?? '';
  const repeatsTarget = texts.slice(0, equals).every((text, index) => text === texts[equals + 1 + index]);
  if (equals < 1 || !repeatsTarget || !/^[-+*/%&|^]$/.test(operator)) return statement;
  return [...statement.slice(0, equals), { text: `${operator}=`, line }, ...statement.slice(2 * equals + 2)];
}

/** Starting or stepping a counter, which moves about when a loop is rewritten. After a condition, it is logic. */
function isBookkeeping(statement: Statement, previous: Statement | undefined): boolean {
  const [, operator, value] = textsOf(statement);
  if (statement.length !== 3 || value !== CONSTANT) return false;
  if (operator === '+=' || operator === '-=') return true;
  return operator === '=' && previous?.[0]?.text !== 'if';
}

/** `if (a && b)` and `if (a || b)` become `if a`, `if b`, as they would be if nested or written one by one. */
function oneTestEach(statement: Statement): Statement[] {
  const [head] = statement;
  if (head?.text !== 'if' && head?.text !== 'while') return [statement];
  let test = [head];
  const tests = [test];
  for (const token of statement.slice(1)) {
    if (token.text === '&&' || token.text === '||') {
      test = [{ text: 'if', line: token.line }];
      tests.push(test);
    } else {
      test.push(token);
    }
  }
  return tests;
}

/** `a < b` and `b > a` come out the same, with a constant last. */
function longerSideFirst(statement: Statement): Statement {
  const [head] = statement;
  const at = statement.findIndex(({ text }) => text === '<' || text === '==');
  if (at < 0 || (head?.text !== 'if' && head?.text !== 'while')) return statement;
  const left = statement.slice(1, at);
  const right = statement.slice(at + 1);
  const isConstant = left.length === 1 && left[0]?.text === CONSTANT;
  if (isConstant && statement[at]?.text === '==') return [head, ...right];
  if (!isConstant && left.length >= right.length) return statement;
  return [head, ...right, ...statement.slice(at, at + 1), ...left];
}

/** One spelling for each kind of comparison and of printing, with `x == 0` the same as `x`. */
function inPlainSpelling(statement: Statement, dialect: Dialect): Statement {
  const plain: Token[] = [];
  for (const { text: written, line } of statement) {
    if (LEFT_OUT.has(written) || dialect.types.has(written)) continue;
    const text = SYNONYMS.get(written) ?? dialect.synonyms?.get(written) ?? written;
    if (text === CONSTANT && plain.at(-1)?.text === '==') plain.pop();
    else plain.push({ text, line });
  }
  return plain;
}

/** Of a name, only this is kept: whether the statement has used it already. */
function withoutNames(statement: Statement, dialect: Dialect): Statement {
  const used = new Set<string>();
  return statement.map(({ text, line }) => {
    if (!isName(text) || dialect.keptNames.has(text)) return { text, line };
    if (used.has(text)) return { text: 'same name', line };
    used.add(text);
    return { text: 'new name', line };
  });
}
