import { type Dice, tileOnFace } from '../dice.ts';
import { Problems, type Read, refusal } from '../problem.ts';
import { plural, quote } from '../wording.ts';
import { isTile, tilesOf } from './board-rows.ts';
import { type Line, splitLines, upperCase } from './lines.ts';
import { emptyFile, plainTextOf, type ReadOptions, type Source } from './source.ts';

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
  const text = plainTextOf(source, 'dice', file);
  if (!text.ok) return text;
  const warnings = new Problems(file);
  const lines = splitLines(text.value, warnings);
  if (lines.length === 0) return refusal(emptyFile(file, 'dice'), warnings.list());

  const errors = new Problems(file);
  const dice = lines.map((line) => readDie(line, errors));
  if (!errors.isEmpty) return { ok: false, errors: errors.list(), warnings: warnings.list() };
  if (!DICE_COUNTS.includes(dice.length)) {
    const message = `A square board takes 16, 25 or 36 dice, but the file has ${dice.length}.`;
    return refusal({ file, code: 'dice-count', message }, warnings.list());
  }
  return { ok: true, value: dice, warnings: warnings.list(), file };
}
