import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cleanBoardText, readBoard, spellOutQu } from '../../../engine/index.ts';
import { accepted, boards, boardText } from '../plain.ts';

const ROWS = ['bsPL', 'IhAm', 'rceD', 'nOTf'];
const split = (between: string, around = '') => ROWS.map((row) => around + [...row].join(between) + around).join('\n');
const tiles = (text: string) =>
  accepted(readBoard(text))
    .map((row) => row.join(' '))
    .join('/');

it.each([
  ROWS.join('\r\n'),
  ROWS.join('\r'),
  `\ufeff\n\n ${ROWS.join('\u00a0\t\n\n')}\n\x1a`,
  ...[' ', '\t', ',', ', ', ';', '|', '  '].map((between) => split(between)),
  split(' | ', '|'),
  split('","', '"'),
  split("';'", "'"),
  split('', '"'),
  `${split(',')}\n,,,\n`,
  ...['4 4', '4x4', '4', '4,4,,'].map((size) => `${size}\n${split(' ')}`),
  ROWS.join(''),
  ROWS.join(' '),
  [...ROWS.join('')].join(','),
  `4 4\n${ROWS.join('')}`,
])('reads %j as the clean board', (text) => {
  expect(readBoard(text).warnings).toEqual([]);
  expect(tiles(text)).toBe('B S P L/I H A M/R C E D/N O T F');
  expect(cleanBoardText(text)).toBe(`${ROWS.join('\n')}\n`);
});

it.each(['Boggle board:', '# case 7', '"Board:",,,', 'My Boggle board', 'sep=,'])(
  'skips the title %j with a warning',
  (title) => {
    const text = `${title}\n\n4 4\n${split(',')}`;
    expect(readBoard(text).warnings).toMatchObject([{ line: 1, code: 'title-skipped' }]);
    expect(tiles(text)).toBe('B S P L/I H A M/R C E D/N O T F');
  },
);

it.each([
  ['A Qu\nB C', 'A QU/B C'],
  ['ABC\nQuDE\nFGH', 'A B C/QU D E/F G H'],
  ['QUDE\nABC', 'QU D E/A B C'],
  ['ABC\nQUD\nFGH', 'A B C/Q U D/F G H'],
  ['ABC\nQuD', 'A B C/Q U D'],
  ['AQ\nUB', 'A Q/U B'],
  ['QuQUA\nBCDE', 'QU Q U A/B C D E'],
  ['QuA\nBQu', 'QU A/B QU'],
  ['2 3\nQuA\nBQu', 'Q U A/B Q U'],
  ['ABCQuDEFGHIJKLMNO', 'A B C QU/D E F G/H I J K/L M N O'],
  ['ABCQUDEFGHIJKLMN', 'A B C Q/U D E F/G H I J/K L M N'],
  ['QUIT', 'Q U I T'],
  ['BOARD\nABCDE', 'B O A R D/A B C D E'],
  ['2 3\nABCDEF', 'A B C/D E F'],
  ['A\nB\nC', 'A/B/C'],
])('reads %j as %s', (text, expected) => {
  expect(tiles(text)).toBe(expected);
});

it.each([
  [25, 5],
  [36, 6],
  [20, 1],
])('reads %i letters on one line as %i rows', (count, rows) => {
  expect(accepted(readBoard('A'.repeat(count)))).toHaveLength(rows);
});

it.each([
  ['ABC\nDEFG\nHIJK\nLMNO', 1, 'ragged-row', '3 cells'],
  ['ABCD\nEFGH\n\nIJKLM\nNOPQ', 4, 'ragged-row', '5 cells'],
  ['A,B,C\nD,,F\nG,H,I', 2, 'ragged-row', '2 cells'],
  ['4 4\nABCD\nEFGH\nIJKL', 1, 'size-mismatch', '3 rows'],
  ['3 2\nABC\nDEF', 1, 'size-mismatch', '3x2'],
  ['AB\nC4', 2, 'bad-cell', '"4"'],
  ['AB\nßD', 2, 'bad-cell', '"ß"'],
  ['AB\nıD', 2, 'bad-cell', '"ı"'],
  ['Case 7\nA B\nC D', 1, 'bad-cell', 'start it with #'],
  ['A TH\nC D', 1, 'bad-cell', '"TH"'],
  ['A\n'.repeat(65), 65, 'board-too-large', '65 rows'],
  ['A'.repeat(65), 1, 'board-too-large', '65 columns'],
])('refuses %j at line %i', (text, line, code, cause) => {
  expect(readBoard(text)).toMatchObject({ errors: [{ line, code, message: expect.stringContaining(cause) }] });
});

it('takes a board at the size limit', () => {
  expect(accepted(readBoard(`${'Qu '.repeat(64)}\n`.repeat(64))).flat()).toHaveLength(4096);
});

it('reads back any board from its clean text, and with Qu spelt out', () => {
  const line = fc.array(fc.constantFrom('Q', 'U', 'QU'), { minLength: 15, maxLength: 17 }).map((row) => [row]);
  const property = fc.property(fc.oneof(boards(['Q', 'U', 'QU', 'A'], 5), line), (board) => {
    const text = boardText(board);
    expect(accepted(readBoard(cleanBoardText(text)))).toEqual(board);
    const withQu = board.map((row) => row.map((tile) => (tile === 'Q' ? 'QU' : tile)));
    expect(accepted(readBoard(text, { qIsQu: true }))).toEqual(withQu);
    expect(accepted(readBoard(spellOutQu(text) ?? text))).toEqual(withQu);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('has no Qu to spell out in a board without a bare Q, or in a bad one', () => {
  expect([spellOutQu('A Qu\nB C'), spellOutQu('Q4')]).toEqual([undefined, undefined]);
});
