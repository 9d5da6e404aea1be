// A missing or surplus round or square bracket.
import type { CompilerError } from '../compiler-errors.ts';
import { addAfter, at, quoted, type Repair, type Repairs, remove } from '../repair.ts';
import { endsHeading, indexesWhere, type Source, statementStart, textAt } from '../source.ts';
import { controlWords, isName, setOf } from '../tokens.ts';
import { endsOperand, startsOperand } from './separators.ts';

const MOST_PLACES = 5;
const LONGEST_STATEMENT = 200;

const comparisons = setOf('== != < > <= >=');
const operators = new Set([...comparisons, ...setOf('&& || , = + - ) ] [')]);

export function unbalancedBrackets(source: Source, error: CompilerError): Repairs {
  const { code, partners } = source;
  const [lone] = indexesWhere(source, ({ text }, index) => ['(', ')', '[', ']'].includes(text) && !partners.has(index));
  if (lone === undefined || (code[lone]?.line ?? 0) > error.line) return [bracketCondition(source, error)];
  const repairs = ['(', '['].includes(textAt(source, lone)) ? close(source, lone) : openOrRemove(source, lone);
  return [repairs.slice(0, MOST_PLACES)];
}

function close(source: Source, first: number): Repair[] {
  const { code, partners } = source;
  const isFor = textAt(source, first - 1) === 'for';
  // The bracket is missing before the last of these, at the latest.
  const places: number[] = [];
  let semicolonsLeft = isFor ? 2 : 0;
  let open = first;
  for (let index = first + 1; index < first + LONGEST_STATEMENT; index++) {
    const text = textAt(source, index);
    if (text === '[' && !partners.has(index)) open = index;
    if (endsOperand(source, index - 1) || ['(', 'void'].includes(textAt(source, index - 1))) places.push(index);
    if (text === ';') semicolonsLeft--;
    const startsNext = endsOperand(source, index - 1) && startsOperand(code[index]) && code[index]?.kind === 'word';
    if (['{', '}', ''].includes(text) || semicolonsLeft < 0 || startsNext) break;
  }
  const last = places.splice(-1);
  const inside = places.filter(
    (index) => index > open && (operators.has(textAt(source, index)) || textAt(source, index) === ';'),
  );
  // Before another `)`, it would give the same program as after it.
  const distinct = inside.filter(
    (index) => textAt(source, index) !== ')' || open !== first || textAt(source, first) === '[',
  );
  const bracket = textAt(source, open) === '(' ? ')' : ']';
  // A comparison is seldom an argument, as it is in `abs(a - b > 1)`.
  const endsCall = (index: number): boolean =>
    comparisons.has(textAt(source, index)) && isName(code[(source.enclosing[index] ?? 0) - 1]);
  const ordered = new Set(
    bracket === ')' ? [...distinct.filter(endsCall), ...last, ...distinct] : [...distinct, ...last],
  );
  return [...ordered].flatMap((index) => code.slice(index - 1, index).map((token) => addAfter(source, token, bracket)));
}

function openOrRemove(source: Source, lone: number): Repair[] {
  const { code } = source;
  const start = statementStart(source, lone);
  const keyword = code.slice(start, lone).findLast(({ text }) => controlWords.has(text));
  const opened = keyword && textAt(source, lone) === ')' ? [addAfter(source, keyword, ' (')] : [];
  const alike = code
    .slice(start, lone + 1)
    .filter(({ text }, index) => text === textAt(source, lone) && textAt(source, start + index - 1) !== text);
  const removals = alike
    .slice(-MOST_PLACES)
    .reverse()
    .map((token) => remove(source, token));
  const isDoubled = textAt(source, lone - 1) === textAt(source, lone);
  return isDoubled ? [...removals.slice(0, 1), ...opened, ...removals.slice(1)] : [...opened, ...removals];
}

/** `if x > y` and `if (a) || (b)`. The condition is taken to end with its line, or at a `{`. */
function bracketCondition(source: Source, error: CompilerError): Repair[] {
  const { code, partners } = source;
  const onLine = indexesWhere(source, ({ line }) => line === error.line);
  const keyword = onLine.find((index) => ['if', 'while', 'switch'].includes(textAt(source, index)));
  if (keyword === undefined) return [];
  const close = textAt(source, keyword + 1) === '(' ? partners.get(keyword + 1) : undefined;
  if (close !== undefined && !(endsHeading(source, close) && operators.has(textAt(source, close + 1)))) return [];

  const endsCondition = (index: number): boolean =>
    endsOperand(source, index) && (textAt(source, index + 1) === '{' || code[index + 1]?.kind === 'word');
  const first = code[keyword + 1];
  const last = code[onLine.find((index) => index > keyword && endsCondition(index)) ?? -1];
  if (!first || !last) return [];
  const message = `Put brackets round the condition ${quoted(source.text.slice(first.start, last.end))}.`;
  return [{ line: error.line, message, splices: [at(first.start, '('), at(last.end, ')')] }];
}
