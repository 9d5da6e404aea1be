import { upperWords } from '../../mistakes/cased.ts';
import { touches } from '../../mistakes/habits.ts';
import type { Sheet } from '../../mistakes/sheet.ts';
import { cells, pairs, range, stepBetween } from '../generate/shape.ts';

const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'];
const cellName = (cell: number): string => `r${(cell >> 2) + 1}c${(cell & 3) + 1}`;
const pairName = ([from, to]: readonly [number, number]): string => `${cellName(from)}-${cellName(to)}`;

const lists = {
  'a single word': ({ right }: Sheet) => right.verdicts.length === 1,
  'over 1,000 words': ({ right }: Sheet) => right.verdicts.length > 1000,
  'a total of 0': ({ right }: Sheet) => right.total === 0,
  'a total over 1,000': ({ right }: Sheet) => (right.total ?? 0) > 1000,
};

/** What a set of cases should try in order to catch the mistakes that nobody listed. */
export const checklist = {
  'cells that start a valid word': cells.map(cellName),
  'steps in a valid word': pairs(touches).map(pairName),
  "non-steps as a word's only fault": pairs((down, right) => !touches(down, right)).map(pairName),
  'board letters used by a valid word': letters,
  'letters in a valid word': letters,
  'lengths of a valid word': range(3, 16).map(String),
  'lengths of any word': range(1, 20).map(String),
  lists: Object.keys(lists),
};
export type Topic = keyof typeof checklist;

export const itemKey = (topic: string, item: string): string => `${topic}: ${item}`;

/** The items of the checklist that one case tries. Places count only on a 4x4 board of unique letters. */
export function covered(sheet: Sheet): Set<string> {
  const items = new Set<string>();
  const add = (topic: Topic, item: string): void => {
    if (checklist[topic].includes(item)) items.add(itemKey(topic, item));
  };
  const { board, verdicts } = sheet.right;
  const placed = sheet.puzzle.columns === 4 && board.length === 16 && new Set(board).size === 16;
  const seen = new Set<string>();
  for (const [index, word] of upperWords(sheet.puzzle.words).entries()) {
    const typed = sheet.puzzle.words[index] ?? '';
    if (seen.has(typed)) continue;
    seen.add(typed);
    add('lengths of any word', String(word.length));
    const path = Array.from(word, (letter) => board.indexOf(letter));
    const steps = placed ? path.slice(1).map((to, step) => [path[step] ?? 0, to] as const) : [];
    if (verdicts[index]?.valid) {
      add('lengths of a valid word', String(word.length));
      for (const letter of typed) add('letters in a valid word', letter);
      for (const cell of path) add('board letters used by a valid word', sheet.puzzle.letters.charAt(cell));
      for (const step of steps) add('steps in a valid word', pairName(step));
      if (placed) add('cells that start a valid word', cellName(path[0] ?? 0));
    } else if (word.length >= 3 && !path.includes(-1) && new Set(path).size === path.length) {
      const [gap, second] = steps.filter((step) => !touches(...stepBetween(...step)));
      if (gap && !second) add("non-steps as a word's only fault", pairName(gap));
    }
  }
  for (const [item, holds] of Object.entries(lists)) if (holds(sheet)) add('lists', item);
  return items;
}
