// A missing, surplus or mistyped semicolon or comma.
import type { CompilerError } from '../compiler-errors.ts';
import { addAfter, change, eachAlone, over, type Repair, type Repairs, remove } from '../repair.ts';
import { beforeOpening, endsHeading, indexesWhere, type Source, textAt } from '../source.ts';
import { isName, keywords, type Token, typeWords } from '../tokens.ts';

const MOST_PLACES = 3;

/** Whether a value may end with this token. The `)` of a cast or of a heading ends none. */
export function endsOperand(source: Source, index: number): boolean {
  const token = source.code[index];
  if (token?.text !== ')')
    return (
      isName(token) ||
      ['number', 'literal'].includes(token?.kind ?? '') ||
      [']', '++', '--'].includes(token?.text ?? '')
    );
  const opening = beforeOpening(source, index);
  const isCast =
    typeWords.has(textAt(source, opening + 2)) && !isName(source.code[opening]) && textAt(source, opening) !== 'sizeof';
  return !isCast && !endsHeading(source, index);
}

export const startsOperand = (token: Token | undefined): boolean => token !== undefined && token.kind !== 'symbol';

/** Whether this `{` starts a list of values, or the body of an enum. */
function opensList(source: Source, open: number): boolean {
  const before = textAt(source, open - 1);
  if (before === '{' || before === ',') return textAt(source, (source.enclosing[open] ?? 0) - 1) === '=';
  return before === '=' || before === 'enum' || textAt(source, open - 2) === 'enum';
}

function endsStatement(source: Source, index: number): boolean {
  const { code, partners, enclosing } = source;
  const text = textAt(source, index);
  const next = code[index + 1];
  const around = enclosing[index + 1] ?? -1;
  if (around !== -1 && (textAt(source, around) !== '{' || opensList(source, around))) return false;
  const startsAnother = next === undefined || next.text === '}' || keywords.has(next.text);
  const isAtLineEnd = next?.line !== code[index]?.line;

  if (text === '}') {
    const open = partners.get(index) ?? -1;
    const endsType = [1, 2].some((back) => ['struct', 'union', 'enum'].includes(textAt(source, open - back)));
    return endsType ? startsAnother : opensList(source, open) && (startsAnother || isName(next));
  }
  if (text === 'return') return next?.text === '}';
  if (text !== 'break' && text !== 'continue' && !endsOperand(source, index)) return false;
  if (startsAnother) return true;
  // Within a line, `size n` is a declaration, and `++i` one value.
  if (isName(next)) return isAtLineEnd || text === ')' || text === ']' || code[index]?.kind === 'number';
  return isAtLineEnd && ['++', '--', '*'].includes(next.text);
}

/** The compiler blames the line itself, or any later one. */
export function missingSemicolon(source: Source, error: CompilerError): Repairs {
  const ends = source.code.filter(({ line }, index) => line <= error.line && endsStatement(source, index));
  return eachAlone(ends.slice(-MOST_PLACES).map((token) => addAfter(source, token, ';')));
}

export function wrongSeparator(source: Source, error: CompilerError): Repairs {
  const { code } = source;
  const blamed = indexesWhere(source, ({ line }) => line === error.line);
  // gcc blames the token after the fault, which may start the next line.
  const near = blamed.length > 0 ? [(blamed[0] ?? 0) - 1, ...blamed] : [];
  const mends = [surplusSemicolon, mistypedSemicolon, missingInBrackets, commasInFor];
  const repairs = mends.flatMap((mend) =>
    near.slice(0, 200).flatMap((index) => {
      const token = code[index];
      return token ? (mend(source, token, index) ?? []) : [];
    }),
  );
  return eachAlone(repairs.slice(0, 2 * MOST_PLACES));
}

/** That of `if (...);` or `};` before an `else`, and that between a function's heading and its body. */
function surplusSemicolon(source: Source, token: Token, index: number): Repair | undefined {
  const { code, enclosing } = source;
  if (token.text === ';' && textAt(source, index + 1) === '{' && enclosing[index] === -1) return remove(source, token);
  if (token.text !== 'else') return undefined;
  const surplus = code.findLast(({ text }, each) => {
    if (text !== ';' || each >= index || enclosing[each] !== enclosing[index]) return false;
    const followsEnd = each === index - 1 && ['}', ';'].includes(textAt(source, each - 1));
    return followsEnd || endsHeading(source, each - 1);
  });
  return surplus && remove(source, surplus);
}

function mistypedSemicolon(source: Source, token: Token, index: number): Repair | undefined {
  const isAtLineEnd = source.code[index + 1]?.line !== token.line;
  const isInBrackets = textAt(source, source.enclosing[index] ?? -1) === '(';
  if (!isAtLineEnd || isInBrackets || ![':', ',', '.'].includes(token.text)) return undefined;
  return endsOperand(source, index - 1) ? change(token, ';') : undefined;
}

/** As in `printf("%d" n)` and `for (i = 0; i < n i++)`. */
function missingInBrackets(source: Source, token: Token, index: number): Repair | undefined {
  const next = source.code[index + 1];
  const open = source.enclosing[index + 1] ?? -1;
  const startsNext = startsOperand(next) || (token.kind === 'literal' && next?.text === '&');
  if (textAt(source, open) !== '(' || !endsOperand(source, index) || !startsNext) return undefined;
  if (textAt(source, open - 1) === 'for') return addAfter(source, token, ';');
  // In a condition it is an operator that is missing, and a comma would build.
  return isName(source.code[open - 1]) ? addAfter(source, token, ',') : undefined;
}

function commasInFor(source: Source, token: Token, index: number): Repair | undefined {
  const close = token.text === 'for' ? source.partners.get(index + 1) : undefined;
  const separators = source.code
    .slice(index, close ?? index)
    .filter(({ text }, offset) => [',', ';'].includes(text) && source.enclosing[index + offset] === index + 1);
  if (separators.length !== 2 || separators.every(({ text }) => text === ';')) return undefined;
  const message = 'Put `;` in place of `,` between the three parts of the `for`.';
  return { line: token.line, message, splices: separators.map((separator) => over(separator, ';')) };
}
