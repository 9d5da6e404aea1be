// Where an invalid word fails. It says only what holds under every set of rules that the run may have.
import type { Board, Cell } from '../../../../engine/board.ts';
import type { Touching } from '../../../../engine/trace/graph.ts';
import type { Reason } from '../../../../engine/verdict.ts';
import { plural, quote } from '../../../../engine/wording.ts';
import { tileName } from '../../../../marking/marks/drawn-part.ts';
import { isClipped } from '../listed-word.ts';
import type { KnownRules } from './known-rules.ts';
import { cellsFor, endsOf, firstReuse, isSameCell, lettersSpelt, tileAt, touches, wayOf } from './ways.ts';

export interface FailingStep {
  readonly sentence: string;
  /** The letters at fault: from the first index, up to the second. */
  readonly letters?: readonly [start: number, end: number];
  /** What to draw. */
  readonly cells: readonly Cell[];
  /** The last of `cells`, if the word cannot go there. */
  readonly blamed?: Cell;
  /** The cells are one step from within the word, with no way shown that leads to it. */
  readonly isStepAlone?: boolean;
}

/** What each reason means, where no step can be shown. */
const WITHOUT_A_STEP: Record<Reason, string> = {
  'not-letters': 'It has a character that is not a letter from A to Z.',
  'too-short': 'It has too few letters.',
  'letter-not-on-board': 'It needs a tile that the board lacks.',
  'not-adjacent': 'It cannot be traced through cells that touch. The stored results do not show which step fails.',
  'cell-reused': 'It can be traced only by using a cell twice.',
  'not-in-dictionary': 'It can be traced, but it is not in the dictionary.',
  repeated: 'It has scored already, higher up the list.',
};

type Finder = (word: string, board: Board, rules: KnownRules) => FailingStep | undefined;

const FINDERS: Record<Reason, Finder> = {
  'not-letters': strayCharacter,
  'too-short': (word) => ({ sentence: `It has only ${plural(word.length, 'letter')}, which is too few.`, cells: [] }),
  'letter-not-on-board': missingTile,
  'not-adjacent': (word, board, rules) => gapAtEndOfWay(word, board, rules) ?? gapAnywhere(word, board, rules),
  'cell-reused': reusedCell,
  'not-in-dictionary': (word, board, rules) => wholeTrace('not-in-dictionary', word, board, rules),
  repeated: (word, board, rules) => wholeTrace('repeated', word, board, rules),
};

export function failingStep(word: string, reason: Reason, board: Board, rules: KnownRules): FailingStep {
  const found = isClipped(word) ? undefined : FINDERS[reason](word, board, rules);
  return found ?? { sentence: WITHOUT_A_STEP[reason], cells: [] };
}

function strayCharacter(word: string): FailingStep | undefined {
  const found = /[^A-Z]/u.exec(word);
  if (!found) return undefined;
  const letters = [found.index, found.index + found[0].length] as const;
  return { sentence: `${quote(found[0])} is not a letter from A to Z.`, letters, cells: [] };
}

function missingTile(word: string, board: Board, { strictest }: KnownRules): FailingStep | undefined {
  const tiles = board.flat();
  const hasQu = tiles.includes('QU');
  const missing = [...word.matchAll(hasQu ? /QU|./g : /./g)].find(([tile]) => !tiles.includes(tile));
  if (!missing) return undefined;
  const { 0: letter, index } = missing;
  const isHalfOfQu = hasQu && 'QU'.includes(letter);
  return {
    sentence: isHalfOfQu ? `The board has ${letter} only as half of Qu.` : `There is no ${letter} on the board.`,
    letters: [index, index + 1],
    cells: wayOf(board, word.slice(0, index), strictest) ?? [],
  };
}

/** The word as far as it goes, and the step that it cannot take from there. */
function gapAtEndOfWay(word: string, board: Board, rules: KnownRules): FailingStep | undefined {
  const count = lettersSpelt(endsOf(board, word, rules.loosest));
  const way = wayOf(board, word.slice(0, count), rules.strictest) ?? [];
  const from = way.at(-1);
  const to = from && nearest(from, cellsFor(board, word, count));
  if (!from || !to) return undefined;
  const isOnlyWay = hasOneCell(board, from) && hasOneCell(board, to);
  const sentence = isOnlyWay
    ? whyApart(board, from, to)
    : `No way of spelling ${word.slice(0, count)} ends beside ${isSameTile(board, from, to) ? 'another' : 'any'} ${nameAt(board, to)}.`;
  return { sentence, letters: lettersOfStep(board, from, to, count), cells: [...way, to], blamed: to };
}

/** Where the way up to it is in doubt: two letters of the word that surely do not touch. */
function gapAnywhere(word: string, board: Board, { loosest }: KnownRules): FailingStep | undefined {
  const tiles = onlySpelling(word, board);
  let count = 0;
  for (const [index, from] of tiles.entries()) {
    count += tileAt(board, from).length;
    const to = tiles[index + 1];
    if (!to || touches(board, from, to, loosest)) continue;
    const letters = lettersOfStep(board, from, to, count);
    return { sentence: whyApart(board, from, to), letters, cells: [from, to], blamed: to, isStepAlone: true };
  }
  return undefined;
}

const WITH_DIAGONALS: Touching = { diagonals: true, wrap: false };

/** For a step that is known to be forbidden. */
function whyApart(board: Board, from: Cell, to: Cell): string {
  if (isSameCell(from, to)) return `The board has one ${nameAt(board, to)}, and a word cannot stay in its cell.`;
  const both = `${nameAt(board, from)} and ${nameAt(board, to)}`;
  if (touches(board, from, to, WITH_DIAGONALS))
    return `${both} meet only at a corner, and diagonal steps do not count.`;
  return `${both} do not touch.`;
}

function reusedCell(word: string, board: Board, rules: KnownRules): FailingStep | undefined {
  const way = sureWay(word, board, rules);
  const cells = way.slice(0, firstReuse(way) + 1);
  const blamed = cells.at(-1);
  if (!blamed) return undefined;
  const end = cells.reduce((count, cell) => count + tileAt(board, cell).length, 0);
  const name = nameAt(board, blamed);
  const sentence =
    onlySpelling(word, board).length > 0
      ? `It comes back to the cell of ${name}, which it has used already.`
      : `Every way of spelling it uses a cell twice. This one comes back to ${name}.`;
  return { sentence, letters: [end - tileAt(board, blamed).length, end], cells, blamed };
}

/** No step fails, and the trace shows that. */
function wholeTrace(reason: Reason, word: string, board: Board, rules: KnownRules): FailingStep {
  const way = sureWay(word, board, rules);
  const isAllowed = firstReuse(way) < 0 || rules.reuseCells === true;
  return { sentence: WITHOUT_A_STEP[reason], cells: isAllowed ? way : [] };
}

/** For a word whose verdict says that its letters touch. Empty if no way is sure. */
const sureWay = (word: string, board: Board, { strictest }: KnownRules): Cell[] =>
  wayOf(board, word, strictest) ?? onlySpelling(word, board);

/** The word's cells, whether they touch or not. Empty unless each tile can be only one cell. */
function onlySpelling(word: string, board: Board): Cell[] {
  const cells: Cell[] = [];
  for (let count = 0; count < word.length; ) {
    const [cell, other] = cellsFor(board, word, count);
    if (!cell || other) return [];
    cells.push(cell);
    count += tileAt(board, cell).length;
  }
  return cells;
}

const nameAt = (board: Board, cell: Cell): string => tileName(tileAt(board, cell));

const isSameTile = (board: Board, a: Cell, b: Cell): boolean => tileAt(board, a) === tileAt(board, b);

/** A Qu tile counts as a cell of Q, and of U too. */
const hasOneCell = (board: Board, cell: Cell): boolean =>
  board.flat().filter((tile) => [...tileAt(board, cell)].some((letter) => tile.includes(letter))).length === 1;

/** `count` letters come before the step. */
const lettersOfStep = (board: Board, from: Cell, to: Cell, count: number): [number, number] => [
  count - tileAt(board, from).length,
  count + tileAt(board, to).length,
];

/** Another cell than `from`, if there is one. */
function nearest(from: Cell, cells: readonly Cell[]): Cell | undefined {
  const distance = ([row, column]: Cell): number => Math.hypot(row - from[0], column - from[1]) || Number.MAX_VALUE;
  return cells.toSorted((a, b) => distance(a) - distance(b))[0];
}
