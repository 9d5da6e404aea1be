// What a set of cases should try in order to catch the mistakes that nobody listed.
import type { BoardSize } from '../../../assignment/course.ts';
import type { Cell } from '../../../engine/board.ts';
import { mistakesOf } from '../../mistakes/known-mistakes.ts';
import { directions } from '../../mistakes/model/steps.ts';
import { lengthsToScore } from '../../mistakes/score-mistakes.ts';
import { kindsOfSize } from '../board-sizes.ts';
import type { Case, Exercise } from '../case.ts';
import { isExamGame } from '../exam-game.ts';
import type { PreparedCase } from '../prepared-case.ts';
import { examChecklist, examItemsTriedBy, itemKey, kindsOfList } from './exam-checklist.ts';

/** The items of each topic. */
export type Checklist = Readonly<Record<string, readonly string[]>>;

interface Item {
  readonly name: string;
  isTriedBy(testCase: PreparedCase): boolean;
}

const sizeOf = ({ result: { board } }: PreparedCase): BoardSize => ({
  rows: board.length,
  columns: board[0]?.length ?? 0,
});

const inAValidWord = (
  name: string,
  holds: (cells: readonly Cell[], size: BoardSize, word: string) => boolean,
): Item => ({
  name,
  isTriedBy: (testCase) =>
    testCase.result.words.some((each) => each.valid && holds(each.cells, sizeOf(testCase), each.word)),
});

function takesStep(cells: readonly Cell[], down: number, right: number): boolean {
  return cells.slice(1).some(([row, column], index) => {
    const [rowBefore, columnBefore] = cells[index] ?? [row, column];
    return row - rowBefore === down && column - columnBefore === right;
  });
}

const corners: Readonly<Record<string, (size: BoardSize) => Cell>> = {
  'top left': () => [0, 0],
  'top right': ({ columns }) => [0, columns - 1],
  'bottom left': ({ rows }) => [rows - 1, 0],
  'bottom right': ({ rows, columns }) => [rows - 1, columns - 1],
};

/** Boards may differ in size, and a dictionary may have few words, so this asks for less than the exam's list. */
function topicsOf(exercise: Exercise): Record<string, Item[]> {
  const { scope } = mistakesOf(exercise);
  const { sizes, right: behaviour, validLengths } = scope;
  const hasSteps = validLengths.some((length) => length > 1);
  const steps = directions.filter(
    ({ down, right }) =>
      hasSteps &&
      behaviour.reaches(down, right) &&
      sizes.some(({ rows, columns }) => rows > Math.abs(down) && columns > Math.abs(right)),
  );
  const lists = ['a single word', 'a total of 0', ...(scope.task === 'both' ? [] : ['over 1,000 words'])];
  return {
    'directions in a valid word': steps.map(({ name, down, right }) =>
      inAValidWord(name, (cells) => takesStep(cells, down, right)),
    ),
    'corners used by a valid word': Object.entries(corners).map(([name, cellOn]) =>
      inAValidWord(name, (cells, size) => cells.some((cell) => cell.join() === cellOn(size).join())),
    ),
    'lengths of a valid word': lengthsToScore(scope).map((length) =>
      inAValidWord(String(length), (_cells, _size, word) => word.length === length),
    ),
    'boards with a valid word': Object.entries(kindsOfSize(sizes)).map(([name, isOfKind]) =>
      inAValidWord(name, (_, size) => isOfKind(size)),
    ),
    lists: lists.map((name) => ({ name, isTriedBy: ({ result }) => kindsOfList[name]?.(result) ?? false })),
  };
}

export function checklistOf(exercise: Exercise): Checklist {
  if (isExamGame(exercise.course.game)) return examChecklist;
  const topics = Object.entries(topicsOf(exercise));
  return Object.fromEntries(topics.map(([topic, items]) => [topic, items.map(({ name }) => name)]));
}

/** The keys of the items that one case tries. */
export function itemsTriedBy(testCase: PreparedCase): Iterable<string> {
  if (isExamGame(testCase.exercise.course.game)) return examItemsTriedBy(testCase);
  return Object.entries(topicsOf(testCase.exercise)).flatMap(([topic, items]) =>
    items.filter((item) => item.isTriedBy(testCase)).map(({ name }) => itemKey(topic, name)),
  );
}

/** A key for each step of a valid word. Only the exam's checklist asks for them all, but in any game each adds something. */
export function stepsTakenIn({ exercise, result: { board, words } }: Case): string[] {
  if (isExamGame(exercise.course.game)) return [];
  const traces = words.flatMap((each) => (each.valid ? [each.cells] : []));
  const size = `${board.length}x${board[0]?.length}`;
  return traces.flatMap((cells) => cells.map((cell, index) => `${size}: ${cells[index - 1] ?? 'start'} to ${cell}`));
}
