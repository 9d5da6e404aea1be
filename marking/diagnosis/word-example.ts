import { type Cell, check, readBoard, readWords } from '../../engine/index.ts';
import { plural } from '../../engine/wording.ts';
import { directions } from '../mistakes/directions.ts';
import { type Habits, rules, touches, upper } from '../mistakes/habits.ts';
import type { Sheet } from '../mistakes/sheet.ts';
import type { DiagnosisId, Example } from './diagnosis.ts';
import { exampleOn, spelt, verdictLine } from './findings.ts';

function firstCell(sheet: Sheet, letter: string): Cell[] {
  const row = sheet.tiles.findIndex((tiles) => tiles.includes(letter));
  return row < 0 ? [] : [[row, sheet.tiles[row]?.indexOf(letter) ?? 0]];
}

export interface WordExample extends Example {
  readonly word: string;
  readonly cells: readonly Cell[];
}

/** One word beside the line that the program printed for it, and the engine's verdict. */
export function judged(sheet: Sheet, word: string, line: string): { example: WordExample; reason?: string } {
  const [verdict] = check(readBoard(sheet.board), readWords(word)).result().words;
  const cells = verdict?.valid ? verdict.cells : [...upper(word)].flatMap((letter) => firstCell(sheet, letter));
  const expected = spelt(verdictLine(upper(word), verdict?.valid ?? false, verdict?.score ?? 0));
  const example = { ...exampleOn(sheet, expected, spelt(line)), word: spelt(upper(word)), cells };
  return { example, reason: verdict?.valid ? undefined : (verdict?.reason ?? 'too-short') };
}

/** Each step of a word that has a cell for every letter. */
const steps = ({ word, cells }: WordExample): { from: string; to: string; down: number; right: number }[] =>
  cells.slice(1).map(([row, column], index) => ({
    from: word.charAt(index),
    to: word.charAt(index + 1),
    down: row - (cells[index]?.[0] ?? 0),
    right: column - (cells[index]?.[1] ?? 0),
  }));

export function whyInvalid(example: WordExample, reason: string): string {
  const { word, board } = example;
  const tiles = board.flat();
  if (reason === 'too-short') return `which has only ${plural(word.length, 'letter')}`;
  if (reason === 'letter-not-on-board' || reason === 'not-letters') {
    return `though ${[...word].find((letter) => !tiles.includes(letter))} is not on the board`;
  }
  if (new Set(tiles).size < tiles.length || tiles.includes('QU')) return 'which cannot be traced';
  const gap = steps(example).find(({ down, right }) => !touches(down, right));
  if (gap) return `though ${gap.from} and ${gap.to} do not touch`;
  return `which uses ${[...word].find((letter, index) => word.indexOf(letter) < index)} twice`;
}

export function whyValid(example: WordExample, id: DiagnosisId, habits: Habits, typed: string): string {
  const step = steps(example).find(({ down, right }) => habits.refuses?.(down, right));
  if (step && id === 'no-diagonals') return `where ${step.from} and ${step.to} touch at a corner`;
  if (step && id === 'missing-direction') {
    const way = directions.find(({ step: [down, right] }) => down === step.down && right === step.right);
    return `where the move from ${step.from} to ${step.to} is ${way?.name}`;
  }
  if (id === 'min-length') return `though ${plural(example.word.length, 'letter')} are enough`;
  if (id === 'state-leak') return 'which shares a cell with an earlier word';
  if (id !== 'letter-case') return 'which can be traced';
  const compared = habits === rules ? typed : habits.wordCase(typed);
  return compared === upper(typed) ? 'which has a lower-case letter in board.txt' : `written "${typed}" in words.txt`;
}
