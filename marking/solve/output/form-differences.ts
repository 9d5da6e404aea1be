// Faults of form: how an output differs from the same words, scores and total in the course's wording.
import { diffArrays } from 'diff';
import { fillIn } from '../../../engine/report-wording.ts';
import type { Difference } from '../../output/differences/differences.ts';
import { commonStart } from '../../output/differences/lines.ts';
import { spellOut } from '../../output/spell-out.ts';
import type { Puzzle } from '../board/puzzle.ts';
import { type Layout, linesOf } from './layout.ts';
import { headOf, type Listing } from './read-listing.ts';

const encoder = new TextEncoder();

/** Each side is one line with its line end. */
export function differenceAt(line: number, expected: string | undefined, printed: string | undefined): Difference {
  const [right, own] = [expected, printed].map((text) => (text === undefined ? undefined : encoder.encode(text)));
  const focus = right && own ? commonStart(right, own) : 0;
  return { line, expected: right ? spellOut(right, focus) : null, printed: own ? spellOut(own, focus) : null };
}

const BYTE_ORDER_MARKS = ['efbb', 'fffe', 'feff'];

/** The mark is gone from the text, as is the UTF-16 that it may stand for. */
export function byteOrderMarkIn(printed: Uint8Array, text: string): Difference[] {
  if (!BYTE_ORDER_MARKS.includes(Buffer.from(printed.subarray(0, 2)).toString('hex'))) return [];
  const [first = ''] = /^[^\n]*\n?/.exec(text) ?? [];
  return [differenceAt(1, first, `\uFEFF${first}`)];
}

/** A part that is wrong or missing in substance has no form to judge, and is left out on both sides. */
export function formDifferences(
  text: string,
  { claims, total }: Listing,
  hasRightBoard: boolean,
  puzzle: Puzzle,
  layout: Layout,
): Difference[] {
  const { report, hasScores, hasTotal } = layout;
  const hasTail = !hasTotal || total !== undefined;
  const printed = linesOf(text);
  const start = hasRightBoard ? 0 : (claims[0]?.line.number ?? printed.length + 1) - 1;
  const end = hasTail ? printed.length : (claims.at(-1)?.line.number ?? 0);
  if (start >= end && !(hasRightBoard && hasTail)) return [];

  const words = claims.map(({ asPrinted, score, line }) =>
    hasScores && score === undefined ? line.text : fillIn(report.valid, { word: asPrinted, score: score ?? 0 }),
  );
  const head = hasRightBoard ? headOf(puzzle, layout) : '';
  const tail = hasTail ? fillIn(report.total, { total: total?.total ?? 0 }) : '';
  return firstDifferences(linesOf(head + words.join('') + tail), printed.slice(start, end), start);
}

/** Lines are aligned only this far past the first that differs. */
const WINDOW = 40;

function firstDifferences(right: readonly string[], printed: readonly string[], linesBefore: number): Difference[] {
  let same = 0;
  while (same < right.length && right[same] === printed[same]) same++;
  const changes = diffArrays(right.slice(same, same + WINDOW), printed.slice(same, same + WINDOW));
  // What differs at the window's end may only be where it was cut.
  const lastAlike = changes.findLastIndex(({ added, removed }) => !added && !removed);
  const isCut = Math.max(right.length, printed.length) > same + WINDOW && lastAlike >= 0;

  const differences: Difference[] = [];
  let line = linesBefore + same + 1;
  for (const [index, { added, removed, value }] of (isCut ? changes.slice(0, lastAlike) : changes).entries()) {
    const replaced = added && changes[index - 1]?.removed ? (changes[index - 1]?.value ?? []) : [];
    if (removed && !changes[index + 1]?.added) {
      differences.push(...value.map((text) => differenceAt(line, text, undefined)));
    }
    for (let at = 0; added && at < Math.max(value.length, replaced.length); at++) {
      differences.push(differenceAt(line + at, replaced[at], value[at]));
    }
    if (!removed) line += value.length;
  }
  return differences;
}
