import { scoreOf } from '../../engine/index.ts';
import { type Mistake, type VariantRow, variants } from './mistake.ts';
import { type ScoredWord, sumOfScores } from './model/behaviour.ts';

const wrongFor = (lengths: string, applies: (length: number) => boolean): VariantRow => [
  `gives the wrong score to words of ${lengths} letters`,
  { score: (length) => scoreOf(length) + (applies(length) ? 1 : 0) },
];

/** Which entry is wrong. Diagnosis reads the program's own table from what it printed. */
export const scoringMistakes: Mistake[] = variants('scoring', [
  ...[3, 4, 5, 6, 7, 8].map((entry) => wrongFor(String(entry), (length) => length === entry)),
  wrongFor('more than 8', (length) => length > 8),
  wrongFor('16', (length) => length === 16),
]);

const scoredEvenIfInvalid = (verdict: ScoredWord): ScoredWord =>
  verdict.valid ? verdict : { ...verdict, score: scoreOf(verdict.word.length) };

const asUnsignedChar = (total: number): number => total & 0xff;
const asSignedChar = (total: number): number => (total << 24) >> 24;

export const totalMistakes: Mistake[] = variants('total', [
  ['always prints a total of 0', { total: () => 0 }],
  [
    'keeps only the latest score instead of adding the scores up',
    { total: (verdicts) => verdicts.findLast(({ valid }) => valid)?.score ?? 0 },
    { total: (verdicts) => verdicts.at(-1)?.score ?? 0 },
  ],
  [
    'counts the valid words instead of adding up their scores',
    { total: (verdicts) => verdicts.filter(({ valid }) => valid).length },
  ],
  [
    'adds points for invalid words to the total',
    { total: (verdicts) => sumOfScores(verdicts.map(scoredEvenIfInvalid)) },
  ],
  ["leaves the first word's score out of the total", { total: (verdicts) => sumOfScores(verdicts.slice(1)) }],
  ["leaves the last word's score out of the total", { total: (verdicts) => sumOfScores(verdicts.slice(0, -1)) }],
  ['starts its total at 1', { total: (verdicts) => sumOfScores(verdicts) + 1 }],
  ['adds every score twice', { total: (verdicts) => 2 * sumOfScores(verdicts) }],
  [
    'keeps the total in a variable that is too small for it',
    { total: (verdicts) => asUnsignedChar(sumOfScores(verdicts)) },
    { total: (verdicts) => asSignedChar(sumOfScores(verdicts)) },
  ],
]);
