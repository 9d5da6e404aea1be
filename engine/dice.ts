import type { Board } from './board.ts';
import { Problems, type Read, refusal } from './problem.ts';
import { type Random, shuffle } from './random.ts';
import { tilesOf } from './read/board-rows.ts';
import { splitLines, upperCase } from './read/lines.ts';
import { emptyFile, type ReadOptions, readText, type Source } from './read/read-text.ts';
import { plural, quote } from './wording.ts';

/** 16, 25 or 36 dice, each six upper-case tiles. */
export type Dice = readonly (readonly string[])[];

const FACES = 6;
const COUNTS = [16, 25, 36];

const faceOf = (written: string): string => (/^[Qq]$/.test(written) ? 'QU' : upperCase(written));

/** The sixteen dice of the original game. */
export const classicDice: Dice =
  'PACDEM OAACIT LABITY VEGINT EDNOSW SELPTU ABJMOQ IGLRUW MAHORS ACELRS XBIFOR EEFHIY YEGKLU ZADENV NEHIPS ODKNTU'
    .split(' ')
    .map((die) => [...die].map(faceOf));

export function readDice(source: Source, { file = 'dice.txt' }: ReadOptions = {}): Read<Dice> {
  const text = readText(source, 'dice', file);
  if (!text.ok) return text;
  const [warnings, errors] = [new Problems(file), new Problems(file)];
  const dice = splitLines(text.value, warnings).map((line) => {
    const faces = tilesOf(line, FACES).map(faceOf);
    const odd = faces.find((face) => !/^([A-Z]|QU)$/.test(face));
    if (odd !== undefined) errors.add('bad-face', line.number, () => `A face is A to Z, or Qu, not ${quote(odd)}.`);
    else if (faces.length !== FACES) {
      errors.add('face-count', line.number, () => `This die has ${plural(faces.length, 'face')}, not six.`);
    }
    return faces;
  });
  if (dice.length === 0) return refusal(emptyFile(file, 'dice'), warnings.list());
  if (errors.list().length > 0) return { ok: false, errors: errors.list(), warnings: warnings.list() };
  if (!COUNTS.includes(dice.length)) {
    const message = `A square board takes 16, 25 or 36 dice, but the file has ${dice.length}.`;
    return refusal({ file, code: 'dice-count', message }, warnings.list());
  }
  return { ok: true, value: dice, warnings: warnings.list(), file };
}

/** With `random`, the dice are rearranged and each is rolled. Without, they lie in order showing their first face. */
export function rollDice(dice: Dice, random?: Random): Board {
  const side = Math.sqrt(dice.length);
  if (!Number.isInteger(side) || side === 0) throw new RangeError(`${dice.length} dice do not make a square board.`);
  const tiles = random
    ? shuffle(dice, random).map((die) => die[Math.floor(random() * die.length)]!)
    : dice.map((die) => die[0]!);
  return Array.from({ length: side }, (_, row) => tiles.slice(row * side, (row + 1) * side));
}
