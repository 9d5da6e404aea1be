import { scoreOf } from '../../engine/index.ts';
import { plural } from '../../engine/wording.ts';
import { type Scored, sum } from '../mistakes/habits.ts';
import { totalMistakes } from '../mistakes/score-mistakes.ts';
import type { Diagnosis } from './diagnosis.ts';
import { agreed } from './fewest.ts';
import { type Answer, exampleOn, finding, smallest, unexplained } from './findings.ts';
import { judged } from './word-example.ts';

/** What a short word scores, once it has been let through, belongs to the mistake that let it through. */
const misscored = ({ word, valid, score }: Scored): boolean =>
  valid ? word.length >= 3 && score !== scoreOf(word.length) : score !== 0;

const byTheTable = (verdicts: readonly Scored[]): Scored[] =>
  verdicts.map(({ word, valid }) => ({ word, valid, score: valid ? scoreOf(word.length) : 0 }));

function printsRunningTotal({ reading }: Answer): boolean {
  let total = 0;
  return reading.verdicts.every(({ word, valid, score }) => {
    if (valid) total += scoreOf(word.length);
    return !valid || score === total;
  });
}

/** "a", "a and b", "a, b and c". */
const listed = (items: readonly (string | number)[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

function lengthsIn(lengths: ReadonlySet<number>): string {
  const sorted = [...lengths].sort((a, b) => a - b);
  const long = sorted.filter((length) => length >= 8);
  return listed(long.length > 2 ? [...sorted.filter((length) => length < 8), `${long[0]} or more`] : sorted);
}

/** The table is at fault when, for some lengths, every score is wrong, and for the others none. */
export function diagnoseScores(answers: readonly Answer[]): Diagnosis[] {
  const slips = answers.flatMap(({ sheet, reading }) =>
    reading.verdicts.filter(misscored).map((said) => ({ sheet, said })),
  );
  const slip = smallest(slips, ({ said }) => said.word.length);
  if (!slip) return [];
  const { word, line, score } = slip.said;
  const { example } = judged(slip.sheet, word, line);
  const lengths = new Set(slips.map(({ said }) => said.word.length));
  const byLength =
    slips.every(({ said }) => said.valid && !Number.isNaN(said.score)) &&
    answers.every(({ reading }) =>
      reading.verdicts.every((said) => !said.valid || misscored(said) === lengths.has(said.word.length)),
    );
  if (!byLength || answers.every(printsRunningTotal)) return [unexplained(example)];
  const shown = `it gave ${example.word} ${plural(score, 'point')} instead of ${scoreOf(word.length)}`;
  return [finding('scoring', `gives the wrong score to words of ${lengthsIn(lengths)} letters`, shown, example)];
}

/** A total is not blamed for following wrong verdicts or wrong scores. */
export function diagnoseTotal(answers: readonly Answer[]): Diagnosis[] {
  const totalled = answers.filter(({ reading }) => reading.total !== undefined && !Number.isNaN(reading.total));
  const wrong = totalled.find(
    ({ sheet, reading: { total, verdicts } }) =>
      total !== sheet.right.total && total !== sum(verdicts) && total !== sum(byTheTable(verdicts)),
  );
  if (!wrong) return [];
  const { total, verdicts } = wrong.reading;
  const due = Number.isNaN(sum(verdicts)) ? sum(byTheTable(verdicts)) : sum(verdicts);
  const fitting = totalMistakes.filter(({ change }) =>
    totalled.every(({ reading }) => change.total?.(reading.verdicts) === reading.total),
  );
  const example = exampleOn(wrong.sheet, `Total score: ${due}.`, `Total score: ${total}.`);
  const [named] = agreed(fitting.map((mistake) => [mistake]));
  return [finding('total', named?.does, `it printed ${total} where its scores add up to ${due}`, example)];
}
