import { expect, it } from 'vitest';
import { classicDice, rollDice, seededRandom, shuffle } from '../../engine/index.ts';

it('lays the classic dice out as POLV ESAI MAXE YZNO', () => {
  expect(rollDice(classicDice).map((row) => row.join(''))).toEqual(['POLV', 'ESAI', 'MAXE', 'YZNO']);
});

it('repeats a roll for the same seed only', () => {
  const roll = (seed: number) => String(rollDice(classicDice, seededRandom(seed)));
  expect(roll(7)).toBe(roll(7));
  expect(new Set([0, 1, 2, 2 ** 32, 2 ** 32 + 1].map(roll)).size).toBe(5);
});

function chiSquare(outcomes: string[], kinds: number) {
  const counts = new Map<string, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = outcomes.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// The bounds are those that a fair shuffle passes 999 times in 1,000.
it('shuffles into every order equally often, over neighbouring seeds', () => {
  const orders = Array.from({ length: 24_000 }, (_, seed) => shuffle([...'abcd'], seededRandom(seed)).join(''));
  expect(chiSquare(orders, 24)).toBeLessThan(49.7);
});

it('puts every face of every die in a cell equally often', () => {
  const dice = Array.from({ length: 16 }, (_, die) => [...'abcdef'].map((face) => die + face));
  const random = seededRandom(1);
  const rolls = Array.from({ length: 20_000 }, () => rollDice(dice, random).flat());
  for (const cell of [0, 15])
    expect(
      chiSquare(
        rolls.map((roll) => roll[cell]!),
        96,
      ),
    ).toBeLessThan(143.3);
  expect(rolls.every((roll) => new Set(roll.map((tile) => tile.slice(0, -1))).size === 16)).toBe(true);
});
