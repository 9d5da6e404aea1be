import { expect, it } from 'vitest';
import { listWord, verdictOf } from '../../../views/html/results/listed-word.ts';
import { scoreBins } from '../../../views/html/results/score-bins.ts';
import { madeUpRun, pageOf, rowOf, submissionOf } from './made-up-run.ts';
import { resultsPage } from './pages.ts';
import { textOf } from './text-of.ts';

it('sums up the graded submissions only', async () => {
  const page = await pageOf([
    submissionOf('a', 'lap\nis\nno'),
    submissionOf('b', 'actor\ngame'),
    submissionOf('c', 'toecaps\nlap'),
    submissionOf('d', 'lap', 'abc\nd'),
    { row: rowOf('e', { status: 'failed' }) },
  ]);
  expect(textOf(page)).toContain('5 submissions practice Graded 3 Rejected 1 Failed 1 Mean score 3 Median 2 Range 1–6');
  expect(textOf(page)).toContain('Too short 2 Letter not on the board 1');
});

it.each([
  [[7], ['7: 1']],
  [
    [0, 2, 2],
    ['0: 1', '1: 0', '2: 2'],
  ],
  [
    [99, 100, 139],
    [
      '95 to 99: 1',
      '100 to 104: 1',
      ...[105, 110, 115, 120, 125, 130].map((from) => `${from} to ${from + 4}: 0`),
      '135 to 139: 1',
    ],
  ],
])('puts the scores %j in round bins', (scores, expected) => {
  const bins = scoreBins(scores, { min: scores[0]!, max: scores.at(-1)! });
  expect(bins.map(({ range, count }) => `${range}: ${count}`)).toEqual(expected);
});

it("counts programs' outcomes, and does not pass the answer key's scores off as theirs", async () => {
  const outputs = ['wrong', 'match', 'wrong'].map((output, index) => ({
    row: rowOf(`s${index}`, { score: 12, output }),
  }));
  const text = textOf(await pageOf(outputs));
  expect(text).toContain(
    'Graded 3 Output: wrong 2 Output: match 1 The scores and the counts of words are the answer key',
  );
  expect(text).not.toContain('Mean score');
});

it.each([1, 6, 7, 64])("carries a word's trace on a board of %i rows and columns", (side) => {
  const board = Array(side).fill(Array(side).fill('A'));
  const verdict = {
    word: 'AA',
    valid: true,
    score: 0,
    cells: [
      [0, 0],
      [side - 1, side - 1],
    ],
  };
  expect(verdictOf(listWord(verdict, board), board)).toEqual(verdict);
});

it('stays small for 500,000 words, and for one enormous word', async () => {
  const page = await pageOf([
    submissionOf('many', 'mashed\n'.repeat(500_000)),
    submissionOf('long', 'a'.repeat(1_000_000)),
  ]);
  expect(page.length).toBeLessThan(60_000);
});

it('stays small enough to mail when every submission is long', async () => {
  expect((await pageOf(Array(5000).fill(submissionOf('a', 'toecaps\n'.repeat(1000))))).length).toBeLessThan(22_000_000);
});

it('writes data out before it has read every submission', async () => {
  let read = 0;
  async function* submissions() {
    for (const submission of madeUpRun(1000)) {
      read++;
      yield submission;
    }
  }
  for await (const piece of resultsPage('practice', submissions())) if (piece.includes('case-0001')) break;
  expect(read).toBeLessThan(500);
});
