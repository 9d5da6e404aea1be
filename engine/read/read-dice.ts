import { type Dice, tileOnFace } from '../dice.ts';
import { type Problems, type Read, refusal } from '../problem.ts';
import { plural, quote } from '../wording.ts';
import { isTile, tilesOf } from './board-rows.ts';
import { type Line, readLines, upperCase } from './lines.ts';
import type { ReadOptions, Source } from './source.ts';

const FACES = 6;
const DICE_COUNTS = [16, 25, 36];

function readDie(line: Line, errors: Problems): string[] {
  const faces = tilesOf(line.pieces, FACES).map(upperCase).map(tileOnFace);
  const badFace = faces.find((face) => !isTile(face));
  if (badFace !== undefined) {
    errors.add('bad-face', line.number, () => `A face is A to Z, or Qu, not ${quote(badFace)}.`);
  } else if (faces.length !== FACES) {
    errors.add('face-count', line.number, () => `This die has ${plural(faces.length, 'face')}, not six.`);
  }
  return faces;
}

export function readDice(source: Source, { file = 'dice.txt' }: ReadOptions = {}): Read<Dice> {
  const dice = readLines(source, 'dice', file, (lines, errors) => lines.map((line) => readDie(line, errors)));
  if (!dice.ok || DICE_COUNTS.includes(dice.value.length)) return dice;
  const message = `A square board takes 16, 25 or 36 dice, but the file has ${dice.value.length}.`;
  return refusal({ file, code: 'dice-count', message }, dice.warnings);
}
