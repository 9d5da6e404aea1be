// A student's solver, written from the rules alone and without the engine or the models of mistakes. It takes slips.
import type { Course } from '../../../assignment/course.ts';
import type { Attempt } from '../../../marking/output/ending.ts';

export interface Slips {
  readonly refuses?: (down: number, right: number) => boolean;
  readonly diagonals?: boolean;
  readonly wrap?: boolean;
  readonly reuseCells?: boolean;
  readonly anyCellIsNext?: boolean;
  readonly minLength?: number;
  /** It tries the neighbours in the opposite order to the models. */
  readonly backwards?: boolean;
  readonly neverUnmarks?: boolean;
  readonly firstNeighbourOnly?: boolean;
  readonly stopsAtAWord?: boolean;
  readonly missesDeadEnds?: boolean;
  readonly listsPrefixes?: boolean;
  readonly repeats?: boolean;
  readonly quIsQ?: boolean;
  readonly undoesOneLetter?: boolean;
  readonly keepsLowerCase?: boolean;
  /** The rows and columns that it searches. It crashes if they are not there. */
  readonly size?: (rows: number, columns: number) => [number, number];
  readonly words?: (found: string[]) => string[];
  readonly score?: (word: string, right: number) => number;
  readonly total?: (scores: number[]) => number;
  readonly print?: (report: string) => string;
  readonly ending?: (rows: number, columns: number) => Attempt['ending'] | undefined;
}

export interface Words {
  readonly all: ReadonlySet<string>;
  readonly prefixes: ReadonlySet<string>;
}

export function wordsOf(list: readonly string[]): Words {
  const prefixes = list.flatMap((word) => [...word].map((_, index) => word.slice(0, index + 1)));
  return { all: new Set(list), prefixes: new Set(prefixes) };
}

const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right] as const));

function search(board: string[][], words: Words, { game }: Course, slips: Slips): string[] {
  const { diagonals, wrap, reuseCells, minLength } = { ...game, ...slips };
  const cells = board.flatMap((tiles, row) => tiles.map((tile, column) => ({ tile, row, column, used: false })));
  type Place = (typeof cells)[number];
  const [rows, columns] = [board.length, cells.length / board.length];
  const firstOfEachTile = (some: Place[]): Place[] =>
    some.filter((cell) => some.find(({ tile }) => tile === cell.tile) === cell);
  function neighboursOf(from: Place): Place[] {
    const all = (slips.backwards ? STEPS.toReversed() : STEPS).flatMap(([down, right]) => {
      if ((!diagonals && down !== 0 && right !== 0) || slips.refuses?.(down, right)) return [];
      const row = wrap ? (from.row + down + rows) % rows : from.row + down;
      const column = wrap ? (from.column + right + columns) % columns : from.column + right;
      return cells.filter((cell) => cell.row === row && cell.column === column && cell !== from);
    });
    return slips.firstNeighbourOnly ? firstOfEachTile(all) : [...new Set(all)];
  }
  const neighbours = new Map(cells.map((cell) => [cell, neighboursOf(cell)]));

  const found: string[] = [];
  let word = '';
  function visit(cell: Place): void {
    if (cell.used) return;
    const letters = slips.quIsQ && cell.tile === 'QU' ? 'Q' : cell.tile;
    word += letters;
    if (words.prefixes.has(word)) {
      cell.used = !reuseCells;
      const next = slips.anyCellIsNext
        ? firstOfEachTile(cells.filter(({ used }) => !used))
        : (neighbours.get(cell) ?? []);
      const isWord = (words.all.has(word) || slips.listsPrefixes) && word.length >= minLength;
      if (isWord && !(slips.missesDeadEnds && next.every(({ used }) => used))) found.push(word);
      if (!(isWord && slips.stopsAtAWord)) next.forEach(visit);
      if (!slips.neverUnmarks) cell.used = false;
    }
    word = word.slice(0, slips.undoesOneLetter ? -1 : -letters.length);
  }
  for (const start of cells) {
    for (const cell of cells) cell.used = false;
    word = '';
    visit(start);
  }
  return slips.repeats ? found : [...new Set(found)];
}

function pointsFor(word: string, { game: { points, minLength } }: Course): number {
  if (word.length < minLength) return 0;
  if (typeof points === 'string') return word.length + Number(points.replace(/length|\s/g, ''));
  return Object.entries(points).findLast(([length]) => Number(length) <= word.length)?.[1] ?? 0;
}

export function solvePlainly(boardFile: string, words: Words, course: Course, slips: Slips = {}): Attempt {
  const tileOf = (typed: string): string => {
    if (course.game.qIsQu && /^q/i.test(typed)) return 'QU';
    return slips.keepsLowerCase ? typed : typed.toUpperCase();
  };
  const tiles = course.game.qIsQu ? /qu?(?= |$)|\S/gi : /\S/g;
  const board = boardFile
    .trim()
    .split('\n')
    .map((row) => (row.match(tiles) ?? []).map(tileOf));
  const size: [number, number] = [board.length, board[0]?.length ?? 0];
  const [rows, columns] = slips.size?.(...size) ?? size;
  const head = course.report.board.replace('{board}', board.map((row) => row.join(' ')).join('\n'));
  const isOutside = rows > size[0] || columns > size[1];
  const ending = isOutside ? { kind: 'crash' as const, detail: 'segmentation fault' } : slips.ending?.(...size);
  if (ending) return { printed: Buffer.from(head), ending };

  const seen = board.slice(0, rows).map((row) => row.slice(0, columns));
  const found = search(seen, words, course, slips);
  const listed = slips.words?.(found) ?? found;
  const scores = listed.map((word) => slips.score?.(word, pointsFor(word, course)) ?? pointsFor(word, course));
  const lines = listed.map((word, at) =>
    course.report.valid.replace('{word}', word).replace('{score}', `${scores[at]}`),
  );
  const total = slips.total?.(scores) ?? scores.reduce((sum, score) => sum + score, 0);
  const report = head + lines.join('') + course.report.total.replace('{total}', `${total}`);
  return { printed: Buffer.from(slips.print?.(report) ?? report), ending: { kind: 'exited', code: 0 } };
}
