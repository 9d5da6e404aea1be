// A student's program for any course, with slips that can be switched on. It shares no code with the marking.
import type { Course } from '../../../assignment/course.ts';
import type { Rules, Wording } from '../../../engine/index.ts';
import { plainScore } from '../../engine/plain.ts';

export interface Slip {
  rules?: Partial<Rules>;
  wording?: Partial<Wording>;
  ignoresDictionary?: boolean;
  scoresRepeats?: boolean;
  readsLastTwice?: boolean;
  plainQ?: boolean;
  quScoresOne?: boolean;
  /** It reads sixteen letters, whatever the file holds. */
  assumes4x4?: boolean;
  touchesAll?: boolean;
  verdict?: (right: boolean, index: number) => boolean;
  edit?: (report: string) => string;
}

const fill = (template: string, values: object) => template.replace(/\{(\w+)\}/g, (_, name) => values[name]);

function canTrace(board: string[][], word: string, { diagonals, wrap, reuseCells }: Rules, touchesAll = false) {
  const cells = board.flatMap((tiles, row) => tiles.map((tile, column) => ({ tile, row, column })));
  const apart = (a: number, b: number, size: number) => Math.min(Math.abs(a - b), wrap ? size - Math.abs(a - b) : size);
  const go = (rest: string, path: typeof cells): boolean =>
    rest === '' ||
    cells.some((cell) => {
      const last = path.at(-1);
      if (!rest.startsWith(cell.tile) || cell === last || (!reuseCells && path.includes(cell))) return false;
      const down = last ? apart(last.row, cell.row, board.length) : 0;
      const across = last ? apart(last.column, cell.column, board[0].length) : 0;
      const touches = touchesAll || (diagonals ? Math.max(down, across) : down + across) <= 1;
      return touches && go(rest.slice(cell.tile.length), [...path, cell]);
    });
  return go(word, []);
}

export function printedBy(slip: Slip, course: Course, dictionary: Set<string> | undefined, files) {
  const rules = { ...course.game, ...slip.rules };
  const wording = { ...course.report, ...slip.wording };
  const text: string = files.board.toUpperCase().replaceAll(' ', '');
  const rows = slip.assumes4x4
    ? text.replaceAll('\n', '').padEnd(16, '?').slice(0, 16).match(/..../g)
    : text.trim().split('\n');
  const board = rows.map((row) => [...row].map((tile) => (tile === 'Q' && rules.qIsQu && !slip.plainQ ? 'QU' : tile)));

  let printed = fill(wording.board, { board: board.map((row) => row.join(' ')).join('\n') });
  let total = 0;
  const scored = new Set<string>();
  const words: string[] = files.words.toUpperCase().trim().split('\n');
  if (slip.readsLastTwice) words.push(words.at(-1));
  for (const [index, word] of words.entries()) {
    const isNew = slip.scoresRepeats || !scored.has(word);
    const counts = !dictionary || (isNew && (slip.ignoresDictionary || dictionary.has(word)));
    const right = word.length >= rules.minLength && counts && canTrace(board, word, rules, slip.touchesAll);
    const valid = slip.verdict?.(right, index) ?? right;
    const score = valid ? plainScore(slip.quScoresOne ? word.replaceAll('QU', 'Q') : word, rules) : 0;
    if (valid) scored.add(word);
    total += score;
    printed += fill(valid ? wording.valid : wording.invalid, { word, score });
  }
  printed += fill(wording.total, { total });
  return Buffer.from(slip.edit?.(printed) ?? printed);
}
