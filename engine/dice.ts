import type { Board } from './board.ts';
import { type Random, shuffle } from './random.ts';

/** 16, 25 or 36 dice, each six upper-case tiles. */
export type Dice = readonly (readonly string[])[];

/** The tile that a face shows. On a die, Q always means Qu. */
export const tileOnFace = (face: string): string => (face === 'Q' ? 'QU' : face);

const CLASSIC_FACES =
  'PACDEM OAACIT LABITY VEGINT EDNOSW SELPTU ABJMOQ IGLRUW MAHORS ACELRS XBIFOR EEFHIY YEGKLU ZADENV NEHIPS ODKNTU';

/** The sixteen dice of the original game. */
export const classicDice: Dice = CLASSIC_FACES.split(' ').map((faces) => [...faces].map(tileOnFace));

function tilesFacingUp(dice: Dice, random: Random | undefined): string[] {
  if (!random) return dice.map((die) => die[0]!);
  return shuffle(dice, random).map((die) => die[Math.floor(random() * die.length)]!);
}

/** With `random`, the dice are rearranged and each is rolled. Without, they lie in order showing their first face. */
export function rollDice(dice: Dice, random?: Random): Board {
  const side = Math.sqrt(dice.length);
  if (!Number.isInteger(side) || side === 0) throw new RangeError(`${dice.length} dice do not make a square board.`);
  const tiles = tilesFacingUp(dice, random);
  return Array.from({ length: side }, (_, row) => tiles.slice(row * side, (row + 1) * side));
}
