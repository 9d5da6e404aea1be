// A missing or surplus brace. The compiler notices one far from its place, so the indentation has to say where it is.
import type { CompilerError } from '../compiler-errors.ts';
import { addAfter, type Repair, type Repairs, remove } from '../repair.ts';
import { definesFunction, endsHeading, indexesWhere, type Source, statementStart, textAt } from '../source.ts';
import { typeWords } from '../tokens.ts';

const MOST_PLACES = 3;
const TAB_WIDTH = 4;

export function unbalancedBraces(source: Source, error: CompilerError): Repairs {
  const count = (brace: string): number => indexesWhere(source, ({ text }) => text === brace).length;
  const unclosed = count('{') - count('}');
  if (unclosed === 0 || source.code.some(({ kind }) => kind === 'open-literal')) return [];
  // Both branches of an `#if` may open the same block.
  const isNeeded = !source.tokens.some(({ text, isInDirective }) => isInDirective && text.startsWith('if'));
  const repairs = unclosed > 0 ? closeBlock(source, error) : openBlockOrRemoveEnd(source);
  return [repairs.map((repair) => ({ ...repair, isNeeded }))];
}

const startsLine = ({ code }: Source, index: number): boolean => code[index - 1]?.line !== code[index]?.line;

/** Of the line that holds this token. */
function indentAt({ code, text, lineStarts }: Source, index: number): number {
  const start = lineStarts[(code[index]?.line ?? 1) - 1] ?? 0;
  const spaces = /^[ \t]*/.exec(text.slice(start, start + 200))?.[0] ?? '';
  return spaces.replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;
}

/** Of the line on which a block's heading starts, since a long condition goes on further in. */
function indentOfBlock(source: Source, open: number): number {
  const bracket = textAt(source, open - 1) === ')' ? source.partners.get(open - 1) : undefined;
  return indentAt(source, startsLine(source, open) ? open : (bracket ?? open));
}

/** Whether this token lies in a block that, by the indentation, has ended. */
function isPastItsBlock(source: Source, index: number): boolean {
  const open = source.enclosing[index] ?? -1;
  if (textAt(source, open) !== '{' || !startsLine(source, index)) return false;
  const block = indentOfBlock(source, open);
  if (textAt(source, index) === '}') return indentAt(source, index) < block;
  const isIndented = !startsLine(source, open + 1) || indentAt(source, open + 1) > block;
  return isIndented && indentAt(source, index) <= block && !['case', 'default'].includes(textAt(source, index));
}

function closeBlock(source: Source, error: CompilerError): Repair[] {
  const { code, enclosing, partners } = source;
  const [unclosed = 0] = indexesWhere(source, ({ text }, index) => text === '{' && !partners.has(index));
  const isLaterFunction = (index: number): boolean =>
    index > unclosed &&
    definesFunction(source, index) &&
    (typeWords.has(textAt(source, index - 1)) || textAt(source, index - 1) === '*');
  const [nextFunction] = indexesWhere(source, (_, index) => isLaterFunction(index));
  const end = nextFunction === undefined ? code.length : statementStart(source, nextFunction);

  // The first token that is out of place in each block. The `}` goes before it.
  const places = new Map<number | undefined, number>();
  for (let index = unclosed + 1; index < end; index++) {
    const followsStatement = [';', '}'].includes(textAt(source, index - 1));
    const isBlamedElse = textAt(source, index) === 'else' && code[index]?.line === error.line;
    const endsList = textAt(source, index) === ';' && textAt(source, (enclosing[index] ?? 0) - 1) === '=';
    const isPlace = endsList || (followsStatement && (isBlamedElse || isPastItsBlock(source, index)));
    if (isPlace && !places.has(enclosing[index])) places.set(enclosing[index], index);
  }
  // One `}` after another closes the same blocks, whichever of them is the new one.
  const beforeOtherEnds = (place: number): number => {
    let first = place;
    while (textAt(source, first - 1) === '}' && first > unclosed) first--;
    return first;
  };
  const likely = [...[...places.values()].slice(0, MOST_PLACES), end];
  const distinct = likely.filter(
    (place, index) => likely.findIndex((other) => beforeOtherEnds(other) === beforeOtherEnds(place)) === index,
  );
  return distinct.flatMap((place) => code.slice(place - 1, place).map((token) => addAfter(source, token, ' }')));
}

function openBlockOrRemoveEnd(source: Source): Repair[] {
  const { code, enclosing, partners } = source;
  const ends = indexesWhere(source, ({ text }) => text === '}');
  const unopened = ends.find((index) => !partners.has(index)) ?? 0;
  const earlier = ends.filter((index) => index < unopened);
  const closesTooSoon = (index: number): boolean =>
    startsLine(source, index)
      ? indentAt(source, index) > indentOfBlock(source, partners.get(index) ?? 0)
      : headingOnLine(source, index) !== -1;
  const lastOfFunction = earlier.findLast((index) => enclosing[partners.get(index) ?? 0] === -1) ?? unopened;

  const suspects = new Set([...earlier.filter(closesTooSoon).slice(0, MOST_PLACES), unopened, lastOfFunction]);
  return [...suspects].flatMap((index) => {
    const heading = code[startsLine(source, index) ? headingWithoutBrace(source, index) : headingOnLine(source, index)];
    const removals = code.slice(index, index + 1).map((token) => remove(source, token));
    return heading ? [addAfter(source, heading, ' {'), ...removals] : removals;
  });
}

/** The index of the last token of the heading that this `}` lines up with, if no `{` follows it. Otherwise -1. */
function headingWithoutBrace(source: Source, end: number): number {
  const indent = indentAt(source, end);
  let index = end - 1;
  while (index >= 0 && indentAt(source, index) > indent) index--;
  const isOfFunction = textAt(source, index) === ')' && source.enclosing[index + 1] === -1;
  const isHeading = isOfFunction || endsHeading(source, index) || ['else', 'do'].includes(textAt(source, index));
  return isHeading ? index : -1;
}

/** The same for a block that is written on one line, as in `if (found) row = r; column = c; }`. */
function headingOnLine(source: Source, end: number): number {
  for (let index = end - 1; source.code[index]?.line === source.code[end]?.line; index--) {
    if (['{', '}'].includes(textAt(source, index))) return -1;
    if (endsHeading(source, index) || textAt(source, index) === 'else') return index;
  }
  return -1;
}
