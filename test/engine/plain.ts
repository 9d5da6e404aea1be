// The rules, written as plainly as possible and sharing no code with the engine, to compare it with.
import fc from 'fast-check';
import type { Board, Read, Rules, Wording } from '../../engine/index.ts';

export function accepted<T>(read: Read<T>) {
  if (!read.ok) throw new Error(JSON.stringify(read.errors));
  return read.value;
}

export const boardText = (board: Board) =>
  `${board.length} ${board[0]!.length}\n${board.map((row) => row.join(' ')).join('\n')}`;

export const exam: Rules = {
  minLength: 3,
  points: { 3: 1, 4: 1, 5: 2, 6: 3, 7: 5, 8: 11 },
  diagonals: true,
  wrap: false,
  reuseCells: false,
};

export function plainScore(word: string, { minLength, points }: Rules) {
  if (word.length < minLength) return 0;
  if (typeof points === 'string') return Math.max(0, word.length + Number(points.replace(/length| /g, '')));
  for (let length = word.length; length > 0; length--) if (length in points) return points[length]!;
  return 0;
}

export const points = (word: string) => plainScore(word, exam);

type Place = readonly [number, number];
const placesOf = (board: Board) => board.flatMap((row, r) => row.map((_, c): Place => [r, c]));

function touch(a: Place, b: Place, board: Board, { diagonals, wrap }: Rules) {
  const apart = (x: number, y: number, size: number) => Math.min(Math.abs(x - y), wrap ? size - Math.abs(x - y) : size);
  const down = apart(a[0], b[0], board.length);
  const across = apart(a[1], b[1], board[0]!.length);
  return (diagonals ? Math.max(down, across) : down + across) === 1;
}

function canTrace(board: Board, word: string, rules: Rules) {
  const places = placesOf(board);
  const failed = new Set<string>();
  const go = (rest: string, path: Place[]): boolean => {
    if (rest === '') return true;
    const state = `${rest} ${path.at(-1)} ${rules.reuseCells ? '' : path.map(String).sort().join(' ')}`;
    if (failed.has(state)) return false;
    failed.add(state);
    return places.some((place) => {
      const tile = board[place[0]]![place[1]]!;
      if (!rest.startsWith(tile) || (path.length > 0 && !touch(place, path.at(-1)!, board, rules))) return false;
      return (rules.reuseCells || !path.includes(place)) && go(rest.slice(tile.length), [...path, place]);
    });
  };
  return go(word, []);
}

/** The reason without a dictionary, or undefined for a valid word. */
export function plainReason(board: Board, word: string, rules = exam) {
  if (!/^[A-Z]+$/.test(word)) return 'not-letters';
  if (word.length < rules.minLength) return 'too-short';
  if (!new RegExp(`^(${[...new Set(board.flat())].join('|')})+$`).test(word)) return 'letter-not-on-board';
  if (!canTrace(board, word, { ...rules, reuseCells: true })) return 'not-adjacent';
  return canTrace(board, word, rules) ? undefined : 'cell-reused';
}

export function isTraceOf(board: Board, word: string, cells: readonly Place[], rules = exam) {
  return (
    cells.map(([row, column]) => board[row]![column]).join('') === word &&
    (rules.reuseCells || new Set(cells.map(String)).size === cells.length) &&
    cells.every((cell, index) => index === 0 || touch(cell, cells[index - 1]!, board, rules))
  );
}

/** The report on upper-case words. A word with no score is invalid. */
export function plainReport(board: Board, words: { word: string; score?: number }[], wording: Wording) {
  const put = (text: string, name: string, value: unknown) => text.split(`{${name}}`).join(String(value));
  const lines = words.map(({ word, score }) =>
    put(put(score === undefined ? wording.invalid : wording.valid, 'score', score ?? 0), 'word', word),
  );
  const rows = board.map((row) => row.join(' ')).join('\n');
  const total = words.reduce((sum, { score = 0 }) => sum + score, 0);
  return put(wording.board, 'board', rows) + lines.join('') + put(wording.total, 'total', total);
}

/** A solver for a list of upper-case words. It gives a board's words in alphabetical order. */
export function plainSolver(words: readonly string[], rules = exam) {
  const whole = new Set(words);
  const prefixes = new Set<string>();
  for (const word of words) for (let end = 1; end <= word.length; end++) prefixes.add(word.slice(0, end));
  return (board: Board) => {
    const places = placesOf(board);
    const found = new Set<string>();
    const go = (before: string, path: Place[], place: Place) => {
      const word = before + board[place[0]]![place[1]];
      if (!prefixes.has(word)) return;
      if (word.length >= rules.minLength && whole.has(word)) found.add(word);
      for (const next of places) {
        if (touch(place, next, board, rules) && (rules.reuseCells || !path.includes(next)))
          go(word, [...path, place], next);
      }
    };
    for (const place of places) go('', [], place);
    return [...found].sort();
  };
}

export const boards = (tiles: string[], maxSide: number, minSide = 1) =>
  fc
    .tuple(fc.integer({ min: minSide, max: maxSide }), fc.integer({ min: minSide, max: maxSide }))
    .chain(([rows, columns]) => {
      const row = fc.array(fc.constantFrom(...tiles), { minLength: columns, maxLength: columns });
      return fc.array(row, { minLength: rows, maxLength: rows });
    });

export const wordsOf = (tiles: string[], maxLength: number, minLength = 1) =>
  fc.array(fc.constantFrom(...tiles), { minLength, maxLength, size: 'max' }).map((letters) => letters.join(''));
