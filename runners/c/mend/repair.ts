// An edit to a source, and the sentence that tells the student of it.

import { visible } from '../../../engine/wording.ts';
import { decodeSourceText } from '../../decode-source.ts';
import type { Source } from './source.ts';
import type { Token } from './tokens.ts';

/** Neither the old text nor the new holds a line end. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export interface Repair {
  readonly line: number | null;
  readonly message: string;
  readonly splices?: readonly Splice[];
  /** A system header to include before the source. */
  readonly header?: string;
  /** C to put before the source. */
  readonly standIns?: string;
  /** See `Proposal`. */
  readonly isNeeded?: boolean;
}

/** For each fault, the rival ways to repair it. */
export type Repairs = readonly (readonly Repair[])[];

export const eachAlone = (repairs: readonly Repair[]): Repairs => repairs.map((repair) => [repair]);

export function spliced(text: string, splices: readonly Splice[]): string {
  let result = '';
  let copiedUpTo = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(copiedUpTo, splice.start) + splice.text;
    copiedUpTo = splice.end;
  }
  return result + text.slice(copiedUpTo);
}

const LONGEST_QUOTE = 60;

/** A piece of a source, between backticks. A long one keeps its end. */
export function quoted(latin1: string): string {
  const text = [...decodeSourceText(latin1).replace(/\s+/g, ' ').replaceAll('`', "'").trim()];
  const cut = text.length > LONGEST_QUOTE ? `...${text.slice(-LONGEST_QUOTE).join('')}` : text.join('');
  return `\`${visible(cut)}\``;
}

export const at = (offset: number, text: string): Splice => ({ start: offset, end: offset, text });

export const over = ({ start, end }: Pick<Token, 'start' | 'end'>, text: string): Splice => ({ start, end, text });

type Place = Pick<Token, 'line' | 'end'>;

const lineUpTo = ({ text, lineStarts }: Source, { line, end }: Place): string =>
  quoted(text.slice(lineStarts[line - 1], end));

export function addAfter(source: Source, place: Place, text: string): Repair {
  const message = `Added ${quoted(text)} after ${lineUpTo(source, place)}.`;
  return { line: place.line, message, splices: [at(place.end, text)] };
}

export function remove(source: Source, token: Token): Repair {
  const isAlone = lineUpTo(source, token) === quoted(token.text);
  const where = isAlone ? '' : ` from the end of ${lineUpTo(source, token)}`;
  return { line: token.line, message: `Removed a ${quoted(token.text)}${where}.`, splices: [over(token, ' ')] };
}

export function change(old: Pick<Token, 'line' | 'start' | 'end' | 'text'>, text: string): Repair {
  return { line: old.line, message: `Changed ${quoted(old.text)} to ${quoted(text)}.`, splices: [over(old, text)] };
}
