import type { Board } from '../board.ts';
import { formatProblem, type Read } from '../problem.ts';
import { boardRows, type Row } from './board-rows.ts';
import { readLines } from './lines.ts';
import type { ReadOptions, Source } from './source.ts';

export interface BoardOptions extends ReadOptions {
  /** Read every bare Q as the Qu tile. @default false */
  readonly qIsQu?: boolean;
}

const readRows = (source: Source, file = 'board.txt'): Read<Row[]> => readLines(source, 'board', file, boardRows);

const isBareQ = (tile: string): boolean => tile === 'Q' || tile === 'q';

const withQuForQ = (rows: readonly Row[]): Row[] => rows.map((row) => row.map((tile) => (isBareQ(tile) ? 'Qu' : tile)));

export function readBoard(source: Source, { file, qIsQu = false }: BoardOptions = {}): Read<Board> {
  const read = readRows(source, file);
  if (!read.ok) return read;
  const rows = qIsQu ? withQuForQ(read.value) : read.value;
  const board = rows.map((row) => row.map((tile) => tile.toUpperCase()));
  return { ...read, value: board };
}

const joinRows = (rows: readonly Row[], separator: string): string =>
  rows.map((row) => `${row.join(separator)}\n`).join('');

/** Rows as text. The few boards that would read back as another board get a size line and spaces. */
function writeRows(rows: readonly Row[], separator: string): string {
  const text = joinRows(rows, separator);
  const readBack = readRows(text);
  if (readBack.ok && JSON.stringify(readBack.value) === JSON.stringify(rows)) return text;
  return `${rows.length} ${rows[0]!.length}\n${joinRows(rows, ' ')}`;
}

/** A board in the exam's plain form, letter case kept. Throws for a file that `readBoard` refuses. */
export function cleanBoardText(source: Source): string {
  const rows = readRows(source);
  if (!rows.ok) throw new Error(formatProblem(rows.errors[0]!));
  return writeRows(rows.value, '');
}

/** A board's text with every bare Q as a Qu tile, or undefined if it has none or does not read. */
export function spellOutQu(source: Source): string | undefined {
  const rows = readRows(source);
  if (!rows.ok || !rows.value.some((row) => row.some(isBareQ))) return undefined;
  return writeRows(withQuForQ(rows.value), ' ');
}
