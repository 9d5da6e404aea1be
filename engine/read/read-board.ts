import type { Board } from '../board.ts';
import { formatProblem, Problems, type Read, refusal } from '../problem.ts';
import { boardRows } from './board-rows.ts';
import { splitLines } from './lines.ts';
import { emptyFile, type ReadOptions, readText, type Source } from './read-text.ts';

export interface BoardOptions extends ReadOptions {
  /** Read every bare Q as the Qu tile. @default false */
  readonly qIsQu?: boolean;
}

type Rows = readonly (readonly string[])[];

function readRows(source: Source, file = 'board.txt'): Read<Rows> {
  const text = readText(source, 'board', file);
  if (!text.ok) return text;
  const [warnings, errors] = [new Problems(file), new Problems(file)];
  const lines = splitLines(text.value, warnings);
  if (lines.length === 0) return refusal(emptyFile(file, 'board'), warnings.list());
  const rows = boardRows(lines, errors);
  if (errors.list().length > 0) return { ok: false, errors: errors.list(), warnings: warnings.list() };
  return { ok: true, value: rows, warnings: warnings.list(), file };
}

const isBareQ = (tile: string): boolean => tile === 'Q' || tile === 'q';

export function readBoard(source: Source, { file, qIsQu = false }: BoardOptions = {}): Read<Board> {
  const rows = readRows(source, file);
  if (!rows.ok) return rows;
  const value = rows.value.map((row) => row.map((tile) => (qIsQu && isBareQ(tile) ? 'QU' : tile.toUpperCase())));
  return { ...rows, value };
}

/** Rows as text. The few boards that would read back as another board get a size line and spaces. */
function writeRows(rows: Rows, separator: string): string {
  const joined = (between: string): string => rows.map((row) => `${row.join(between)}\n`).join('');
  const again = readRows(joined(separator));
  const same = again.ok && JSON.stringify(again.value) === JSON.stringify(rows);
  return same ? joined(separator) : `${rows.length} ${rows[0]!.length}\n${joined(' ')}`;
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
  const spelt = rows.value.map((row) => row.map((tile) => (isBareQ(tile) ? 'Qu' : tile)));
  return writeRows(spelt, ' ');
}
