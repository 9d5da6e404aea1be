/** The numbers of rows, or of columns, that a board may have. */
export type Sizes = readonly number[] | 'any';

/** What a course promises its students about boards. */
export interface BoardShape {
  readonly rows: Sizes;
  readonly columns: Sizes;
  /** There are as many rows as columns. */
  readonly square: boolean;
  readonly repeatedLetters: boolean;
}

export const examBoardShape: BoardShape = { rows: [4], columns: [4], square: false, repeatedLetters: false };

const isAmong = (size: number, sizes: Sizes): boolean => sizes === 'any' || sizes.includes(size);

export function allowsSize(shape: BoardShape, rows: number, columns: number): boolean {
  return isAmong(rows, shape.rows) && isAmong(columns, shape.columns) && (!shape.square || rows === columns);
}
