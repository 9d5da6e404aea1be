import type { Wording } from '../../engine/report-wording.ts';
import { examRules, pointsFor } from '../../engine/rules.ts';
import { type Mistake, optionalIf, type VariantRow, variants } from './mistake.ts';
import { type ScoredWord, sumOfScores } from './model/behaviour.ts';
import type { Scope } from './scope.ts';

/** The length from which a table gives the same points. A formula has none, so a few lengths stand for all. */
export function lastEntryOf({ game: { points, minLength } }: Pick<Scope, 'game'>): number {
  const entries = typeof points === 'string' ? [8, minLength + 2] : Object.keys(points).map(Number);
  return Math.max(minLength, ...entries);
}

/** The lengths that tell one table of points from another: each up to its last entry, and one beyond. */
export function lengthsToScore(scope: Scope): number[] {
  const lastEntry = lastEntryOf(scope);
  const beyond = scope.validLengths.filter((length) => length > lastEntry);
  return [...scope.validLengths.filter((length) => length <= lastEntry), ...beyond.slice(0, 1)];
}

export const showsPoints = ({ valid, total }: Wording): boolean =>
  valid.includes('{score}') || total.includes('{total}');

/** Which entry is wrong. Diagnosis reads the program's own table from what it printed. */
export function scoringMistakes(scope: Scope): Mistake[] {
  const { game, report, right, validLengths } = scope;
  if (!showsPoints(report)) return [];
  const wrongFor = (lengths: string, applies: (length: number) => boolean): VariantRow => [
    `gives the wrong score to words of ${lengths} ${lengths === '1' ? 'letter' : 'letters'}`,
    { score: (length) => right.score(length) + (applies(length) ? 1 : 0) },
  ];
  const wrongAt = (entry: number): VariantRow => wrongFor(String(entry), (length) => length === entry);

  const lastEntry = lastEntryOf(scope);
  const longest = validLengths.at(-1) ?? 0;
  const rows = validLengths.filter((length) => length <= lastEntry).map(wrongAt);
  if (longest > lastEntry) rows.push(wrongFor(`more than ${lastEntry}`, (length) => length > lastEntry));
  if (longest > lastEntry + 1 && game.dictionary === undefined) rows.push(wrongAt(longest));
  const usualScore = (length: number): number => pointsFor(length, examRules);
  if (validLengths.some((length) => usualScore(length) !== right.score(length))) {
    rows.push(['uses the usual table of 1, 1, 2, 3, 5 and 11 points', { score: usualScore }]);
  }
  return variants('scoring', rows);
}

const asUnsignedChar = (total: number): number => total & 0xff;
const asSignedChar = (total: number): number => (total << 24) >> 24;

export function totalMistakesIn({ task, game, report, right, validLengths }: Scope): Mistake[] {
  if (!report.total.includes('{total}')) return [];
  const scoredEvenIfInvalid = (verdict: ScoredWord): ScoredWord =>
    verdict.valid ? verdict : { ...verdict, score: right.score(verdict.word.length) };
  const wrongSums = variants('total', [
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
  ]);
  const overflows = variants('total', [
    [
      'keeps the total in a variable that is too small for it',
      { total: (verdicts) => asUnsignedChar(sumOfScores(verdicts)) },
      { total: (verdicts) => asSignedChar(sumOfScores(verdicts)) },
    ],
  ]);

  // Where every word has the same points, some wrong sums are right: counting the words, if each is worth 1.
  const everyLength = validLengths.map((length) => ({ word: '', valid: true, score: right.score(length) }));
  const sample = [
    ...everyLength,
    ...everyLength.toReversed(),
    { word: 'X'.repeat(game.minLength), valid: false, score: 0 },
  ];
  const lists = sample.map((_, start) => [...sample.slice(start), ...sample.slice(0, start)]);
  const canBeMade = ({ change }: Mistake): boolean => lists.some((list) => change.total?.(list) !== sumOfScores(list));
  // A word scores once under a dictionary, and a list is short where the program also finds every word.
  const mayStaySmall = task === 'both' || game.dictionary !== undefined || sumOfScores(everyLength) === 0;
  return [...wrongSums.filter(canBeMade), ...optionalIf(mayStaySmall, overflows)];
}
