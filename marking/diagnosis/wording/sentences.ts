import type { Rules } from '../../../engine/rules.ts';
import { inWords } from '../../mistakes/in-words.ts';
import type { Diagnosis, DiagnosisId, Example } from '../diagnosis.ts';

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
  'takes-diagonals': 'moves diagonally, which the rules forbid',
  'no-wrapping': 'does not take every step across an edge of the board',
  'refuses-reuse': 'does not let a word come back to a cell',
  'repeated-word': 'scores a word again when the list repeats it',
  'board-shape': 'assumes a size or a shape of board',
  'first-word': 'skips the first word',
  'accepts-all': 'accepts words without tracing them',
  'rejects-all': 'rejects every word',
  'no-board': 'does not print the board',
  'no-total': 'does not print the total',
  'same-report': 'prints the same report whatever the files hold',
  'qu-tile': 'does not take the Qu tile for two letters',
  'ignores-dictionary': 'takes words that are not in the dictionary',
  'missing-edge': 'leaves out an edge of the board',
  'dead-end': 'misses a word whose last cell has no free neighbour',
  'prefix-word': 'goes wrong where one word is the start of another',
  'lost-word': 'loses a word at an end of the dictionary',
  'repeats-words': 'lists a word more than once',
  unfinished: 'is not finished',
  'player-move': "goes wrong in the player's move",
  shuffle: 'does not move the dice and turn each',
  format: 'does not print the report in exactly the form asked for',
  crash: 'crashes',
  timeout: 'does not finish in time',
  'output-limit': 'prints far more than the report',
  unexplained: 'goes wrong in a way that the grader could not put a name to',
};

/** `inGeneral` states the exam's rules. This gives the same sentence under any. */
export function inGeneralUnder({ minLength, diagonals }: Rules, id: DiagnosisId): string {
  if (id === 'missing-direction' && !diagonals) return 'does not move in all four directions';
  if (id !== 'min-length') return inGeneral[id];
  return `has the wrong shortest word, which should be ${inWords(minLength)} ${minLength === 1 ? 'letter' : 'letters'}`;
}

interface Finding {
  readonly id: DiagnosisId;
  /** Completes "Your program ...". Without it, the general sentence for the id is used. */
  readonly does?: string;
  /** The example as a clause, such as "it rejected BHE, where B and H touch at a corner". */
  readonly instance: string;
  readonly example: Example;
}

export function diagnosisOf({ id, does = inGeneral[id], instance, example }: Finding): Diagnosis {
  return { id, message: `Your program ${does}: ${instance}.`, summary: `Your program ${does}.`, example };
}

const quoteLine = (line: string): string => (line === '' ? 'an empty line' : `"${line}"`);

/** An example's two lines as a clause. */
export function contrast({ expected, printed }: Example): string {
  if (printed === null) return `it left out ${quoteLine(expected ?? '')}`;
  if (expected === null) return `it printed ${quoteLine(printed)} where the report has no such line`;
  return `it printed ${quoteLine(printed)} in place of ${quoteLine(expected)}`;
}

/** `does` says what the output shows, though not its cause. */
export const unexplained = (example: Example, instance: string = contrast(example), does?: string): Diagnosis =>
  diagnosisOf({ id: 'unexplained', does, instance, example });
