import type { Sheet } from '../mistakes/sheet.ts';
import { firstDifferences } from '../output/compare-output.ts';
import type { Reading } from '../output/reading.ts';
import { spellOut } from '../output/spell-out.ts';
import type { Diagnosis, DiagnosisId, Example } from './diagnosis.ts';

/** What a program printed on one case, in a run that ended normally. */
export interface Answer {
  readonly sheet: Sheet;
  readonly printed: Uint8Array;
  readonly reading: Reading;
}

/** What to say when the evidence names a mistake and not its variant. Each completes "Your program ...". */
export const inGeneral: Readonly<Record<DiagnosisId, string>> = {
  'no-diagonals': 'never moves diagonally',
  'missing-direction': 'does not move in all eight directions',
  'wraps-around': 'treats cells across an edge of the board as touching',
  'loose-adjacency': 'accepts cells that do not touch',
  'reuses-cells': 'lets a word use a cell twice',
  'min-length': 'has the wrong shortest word, which should be three letters',
  scoring: 'has a wrong entry in its score table',
  total: 'prints a total that is not the sum of the scores',
  'letter-case': 'does not upper-case every letter',
  'last-word': 'goes wrong at the end of the list of words',
  'last-letter': "does not check a word's last step",
  'off-board-letter': 'accepts a letter that is not on the board',
  'state-leak': 'carries used cells over from one word to the next',
  'long-word': 'cuts or splits long words',
  'word-limit': 'stops after a fixed number of words',
  'no-backtracking': 'does not try every cell that holds a letter',
  format: 'does not print the report in exactly the form asked for',
  crash: 'crashes',
  timeout: 'does not finish in time',
  'output-limit': 'prints far more than the report',
  unexplained: 'goes wrong in a way that the grader could not put a name to',
};

export function finding(id: DiagnosisId, does: string | undefined, shown: string, example: Example): Diagnosis {
  const sentence = `Your program ${does ?? inGeneral[id]}`;
  return { id, message: `${sentence}: ${shown}.`, summary: `${sentence}.`, example };
}

/** The first of the items that are smallest. */
export function smallest<T>(items: Iterable<T>, size: (item: T) => number): T | undefined {
  let best: T | undefined;
  for (const item of items) if (best === undefined || size(item) < size(best)) best = item;
  return best;
}

export const spelt = (line: string): string => spellOut(new TextEncoder().encode(`${line}\n`));

export const verdictLine = (word: string, valid: boolean, score: number): string =>
  valid ? `Valid word: ${word}, score: ${score}.` : `Invalid word: ${word}.`;

export const exampleOn = (sheet: Sheet, expected: string | null, printed: string | null): Example => ({
  case: sheet.name,
  board: sheet.tiles,
  expected,
  printed,
});

export const contrast = ({ expected, printed }: Pick<Example, 'expected' | 'printed'>): string => {
  const named = (line: string): string => (line === '' ? 'an empty line' : `"${line}"`);
  if (printed === null) return `it stopped before ${named(expected ?? '')}`;
  if (expected === null) return `it printed ${named(printed)} after the report's end`;
  return `it printed ${named(printed)} in place of ${named(expected)}`;
};

/** The first line of `printed` that is not the report's. */
export function firstDifference(sheet: Sheet, printed: Uint8Array, report = sheet.report): Example {
  const [first] = firstDifferences(report, printed);
  return exampleOn(sheet, first?.expected ?? null, first?.printed ?? null);
}

export const unexplained = (example: Example, shown = contrast(example)): Diagnosis =>
  finding('unexplained', undefined, shown, example);
