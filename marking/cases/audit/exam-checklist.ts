import type { Result } from '../../../engine/index.ts';
import { MIN_LENGTH } from '../../../engine/score.ts';
import { touches } from '../../mistakes/model/steps.ts';
import {
  type CellPair,
  cellCount,
  cellPairs,
  cells,
  columnOf,
  range,
  rowOf,
  side,
  stepBetween,
} from '../exam-board.ts';
import type { PreparedCase } from '../prepared-case.ts';

const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'];
const longestExamWord = 20;

const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
const pairName = ({ from, to }: CellPair): string => `${cellName(from)}-${cellName(to)}`;

export const kindsOfList: Readonly<Record<string, (result: Result) => boolean>> = {
  'a single word': ({ words }) => words.length === 1,
  'over 1,000 words': ({ words }) => words.length > 1000,
  'a total of 0': ({ totals }) => totals.score === 0,
  'a total over 1,000': ({ totals }) => totals.score > 1000,
};

/** The exam has one size of board and no dictionary, so its cases can try every cell, step and letter. */
export const examChecklist = {
  'cells that start a valid word': cells.map(cellName),
  'steps in a valid word': cellPairs(touches).map(pairName),
  "non-steps as a word's only fault": cellPairs((down, right) => !touches(down, right)).map(pairName),
  'board letters used by a valid word': letters,
  'letters in a valid word': letters,
  'lengths of a valid word': range(MIN_LENGTH, cellCount).map(String),
  'lengths of any word': range(1, longestExamWord).map(String),
  lists: Object.keys(kindsOfList),
};
type Topic = keyof typeof examChecklist;

export const itemKey = (topic: string, item: string): string => `${topic}: ${item}`;

const stepsAlong = (path: readonly number[]): CellPair[] =>
  path.slice(1).map((to, index) => ({ from: path[index] ?? 0, to }));

/** The step between cells that do not touch, if nothing else is wrong with the path. */
function onlyGapIn(path: readonly number[]): CellPair | undefined {
  const hasOtherFault = path.length < MIN_LENGTH || path.includes(-1) || new Set(path).size < path.length;
  if (hasOtherFault) return undefined;
  const gaps = stepsAlong(path).filter(({ from, to }) => !touches(...stepBetween(from, to)));
  return gaps.length === 1 ? gaps[0] : undefined;
}

/** The keys of the items that one case tries. Cells and steps count only on a 4x4 board of unique letters. */
export function examItemsTriedBy({ input, result }: PreparedCase): Set<string> {
  const keys = new Set<string>();
  const add = (topic: Topic, item: string): void => {
    if (examChecklist[topic].includes(item)) keys.add(itemKey(topic, item));
  };
  const board = result.board.flat().join('');
  const isExamBoard = input.columns === side && board.length === cellCount && new Set(board).size === cellCount;

  const seen = new Set<string>();
  for (const [index, { word, valid }] of result.words.entries()) {
    const typed = input.words[index] ?? '';
    if (seen.has(typed)) continue;
    seen.add(typed);

    add('lengths of any word', String(word.length));
    const path = Array.from(word, (letter) => board.indexOf(letter));
    if (valid) {
      add('lengths of a valid word', String(word.length));
      for (const letter of typed) add('letters in a valid word', letter);
      for (const cell of path) add('board letters used by a valid word', input.letters.charAt(cell));
    }
    if (!isExamBoard) continue;
    if (valid) {
      for (const step of stepsAlong(path)) add('steps in a valid word', pairName(step));
      add('cells that start a valid word', cellName(path[0] ?? 0));
    } else {
      const gap = onlyGapIn(path);
      if (gap) add("non-steps as a word's only fault", pairName(gap));
    }
  }

  for (const [kind, isOfKind] of Object.entries(kindsOfList)) {
    if (isOfKind(result)) add('lists', kind);
  }
  return keys;
}
