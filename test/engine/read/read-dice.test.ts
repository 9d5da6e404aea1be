import { expect, it } from 'vitest';
import { readDice, rollDice } from '../../../engine/index.ts';
import { accepted } from '../plain.ts';

const withDie = (die: string, count = 16) => `${die}\n${'ABCDEF\n'.repeat(count - 1)}`;

it.each(['MUQHIN', 'muqhin', 'MUQuHIN', 'MUQUHIN', 'M U Qu H I N', 'm,u,q,h,i,n'])('reads the die %j', (die) => {
  expect(accepted(readDice(withDie(die)))[0]).toEqual(['M', 'U', 'QU', 'H', 'I', 'N']);
});

it('reads QU in a die of six letters as two faces', () => {
  expect(accepted(readDice(withDie('HIMNQU')))[0]).toEqual(['H', 'I', 'M', 'N', 'QU', 'U']);
});

it.each([4, 5, 6])('makes a square board of side %i', (side) => {
  const board = rollDice(accepted(readDice(withDie('ABCDEF', side * side))));
  expect(board.map((row) => row.length)).toEqual(Array(side).fill(side));
});

it.each([
  [withDie('ABCDE'), { line: 1, code: 'face-count' }],
  [withDie('ABCDEFG'), { line: 1, code: 'face-count' }],
  [withDie('ABCDE1'), { line: 1, code: 'bad-face' }],
  [withDie('ABCDEF', 9), { code: 'dice-count' }],
  [withDie('ABCDEF', 17), { code: 'dice-count' }],
])('refuses bad dice (%#)', (text, error) => {
  expect(readDice(text)).toMatchObject({ errors: [error] });
});
