// Edits of what a program prints. They come from the course's wording, and so give no case away.
import type { Report } from '../../../../assignment/course.ts';
import type { Symptoms } from '../../../../marking/hints/inspector.ts';
import type { CSource } from '../source/c-source.ts';
import { conversionPattern, type LibraryCall, libraryCallsIn } from '../source/library-calls.ts';
import { isBlock, isLoop } from '../source/shapes.ts';
import { ancestorsOf } from '../source/syntax.ts';
import { adding, type Edit, rank, removing, replacing } from './edit.ts';

export function printEdits(source: CSource, report: Report, { diagnoses }: Symptoms): Edit[] {
  const prints = libraryCallsIn(source).filter(({ does }) => does === 'print');
  const isSuggested = diagnoses.some((id) => ['format', 'no-board', 'no-total', 'unexplained'].includes(id));
  const edits = prints.flatMap((print) => inTheWording(print, report));
  if (!isSuggested) return edits;
  return [...edits, ...prints.flatMap(otherSpacing), ...prints.flatMap(withoutPrint), ...prints.flatMap(withEmptyLine)];
}

const lettersOf = (text: string): string =>
  text
    .replace(/\\./g, '')
    .replace(/[^a-z]/gi, '')
    .toLowerCase();

/** They share at least half of their pairs of letters. */
function areAlike(a: string, b: string): boolean {
  const pairsOf = (text: string): string[] => [...text].slice(1).map((letter, index) => text.charAt(index) + letter);
  const pairs = pairsOf(lettersOf(a));
  const others = new Set(pairsOf(lettersOf(b)));
  return pairs.length > 0 && 2 * pairs.filter((pair) => others.has(pair)).length >= Math.max(pairs.length, others.size);
}

const withoutLineEnds = (literal: string): string => literal.replace(/^(\\n){1,9}|(\\n){1,9}$/g, '');

/** The line of the report that a literal is meant to be, with the literal's own `%s` and `%d`. */
function inTheWording({ call, name, arguments: given }: LibraryCall, report: Report): Edit[] {
  const literal = given.find(({ type }) => type === 'string_literal');
  if (!literal) return [];
  const written = literal.text.slice(1, -1);
  const conversions = written.match(conversionPattern) ?? [];
  const words = withoutLineEnds(written);

  const templates = [
    ...report.board.split('{board}'),
    report.valid,
    report.invalid,
    report.total,
    report.missed,
    report.missedTotal,
  ];
  const texts = templates.flatMap((template) => {
    const pieces = template.split(/\{\w+\}/).map((piece) => JSON.stringify(piece).slice(1, -1));
    if (pieces.length !== conversions.length + 1 || !areAlike(written.replace(conversionPattern, ''), pieces.join('')))
      return [];
    const escaped = name.endsWith('printf') ? pieces.map((piece) => piece.replaceAll('%', '%%')) : pieces;
    const whole = escaped.map((piece, index) => piece + (conversions[index] ?? '')).join('');
    return [written.replace(words, () => withoutLineEnds(whole)), whole];
  });
  return call.isBroken
    ? []
    : [...new Set(texts)].flatMap((text) => replacing(rank.suggested, [literal, `"${asBytes(text)}"`]));
}

/** The source is held one byte to a character. */
const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

function otherSpacing({ arguments: given }: LibraryCall): Edit[] {
  const literal = given.find(({ type }) => type === 'string_literal');
  if (!literal) return [];
  const written = literal.text.slice(1, -1);
  const others = [
    `${written}\\n`,
    `\\n${written}`,
    written.replace(/\\n$/, ''),
    written.replace(/^\\n/, ''),
    written.replace(/ +(\\n|$)/, '$1'),
    written.replace(/^ /, ''),
    written.replace(/%c(?=%c|$)/g, '%c '),
    written.replaceAll('\\t', ' '),
    written.replaceAll('/n', '\\n'),
    written.replace('%d', '%c'),
  ];
  return [...new Set(others)].flatMap((text) => replacing(rank.boundary, [literal, `"${text}"`]));
}

function withoutPrint({ call: { parent: statement } }: LibraryCall): Edit[] {
  if (statement?.type !== 'expression_statement') return [];
  return [removing(rank.boundary, statement)];
}

function withEmptyLine({ call }: LibraryCall): Edit[] {
  const loops = ancestorsOf(call).filter((node) => isLoop(node) && isBlock(node.parent));
  return loops.map((loop) => adding(rank.token, 'printf("\\n");', 'after', loop));
}
