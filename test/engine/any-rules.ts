// Random rules and wording, for properties.
import fc from 'fast-check';
import type { Rules, Wording } from '../../engine/index.ts';

const someScore = fc.oneof(fc.nat(12), fc.constantFrom(255, 256, 70_000, 1_000_000_000));
const table = fc.dictionary(fc.integer({ min: 1, max: 40 }).map(String), someScore, { minKeys: 1, maxKeys: 12 });
const shortTable = fc.dictionary(fc.integer({ min: 1, max: 9 }).map(String), someScore, { minKeys: 1, maxKeys: 6 });
const formula = fc.constantFrom('length', 'length - 3', 'length-7', ' length + 300 ');

export const anyRules: fc.Arbitrary<Rules> = fc.record({
  minLength: fc.integer({ min: 1, max: 5 }),
  points: fc.oneof(table, shortTable, formula),
  diagonals: fc.boolean(),
  wrap: fc.boolean(),
  reuseCells: fc.boolean(),
});

const pieces = ['{word}', '{word}', '{score}', '{total}', '{board}', '{other}', '{', '}', '$&', '\n', ' ', '\x7f'];
const text = fc.oneof(
  fc.constantFrom(...pieces),
  fc.string({ unit: 'grapheme', maxLength: 6 }),
  fc.string({ maxLength: 40, size: 'max' }),
);
const template = fc.array(text, { maxLength: 7 }).map((parts) => parts.join(''));

export const anyWording: fc.Arbitrary<Wording> = fc.record({
  board: template,
  valid: template,
  invalid: template,
  total: template,
});
