import { join } from 'node:path';
import { expect, it } from 'vitest';
import { marksFormatter } from '../../../client/index.ts';
import { withoutFixes } from '../../../marking/marks/without-fixes.ts';
import { formatRuns } from '../../../views/rows/format-runs.ts';
import { folderOf } from '../../support/command.ts';
import { pair, reportOf } from '../../support/exam.ts';
import { hintedClass } from '../../views/html/hinted-class.ts';
import { casesOf } from '../marks/fake-class.ts';
import { lapReport, printed, sampleRuns } from './sample-runs.ts';

const parseLines = (text: string) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

it("jsonl has one line for each entry of JSON's list: rows, students and runs", async () => {
  const { client, grade, mark, rowsAs } = await sampleRuns();
  await grade('a', { ...pair('two\nlines'), ...pair('plain') });
  const { marked } = await mark({ ann: 'right', bob: 'only-lap' }, { failOn: [] });
  const runs = await client.results();

  expect(parseLines(await rowsAs('a', 'jsonl'))).toEqual(JSON.parse(await rowsAs('a', 'json')));
  expect(parseLines(marksFormatter({ format: 'jsonl' })(marked))).toEqual(
    JSON.parse(marksFormatter({ format: 'json' })(marked)),
  );
  expect(parseLines(formatRuns(runs, 'jsonl'))).toEqual(runs);
});

it('JUnit fails a wrong output with its first differences, and makes a pair that is not graded an error', async () => {
  const { grade, rowsAs } = await sampleRuns();
  const wrong = printed('wrong', reportOf(['Invalid word: LAP.'], 0));
  await grade('a', { ...printed('right', lapReport), ...wrong, 'half/words.txt': 'lap' });
  const xml = await rowsAs('a', 'junit');

  expect(xml).toContain('<testsuites name="a" tests="3" failures="1" errors="1"');
  expect(xml).toContain('<error type="waiting"');
  expect(xml).toContain('Line 8\n  expected: Valid word: LAP, score: 1.\n  printed:  Invalid word: LAP.');
});

it("JUnit keeps hidden cases out of a student's self-check", async () => {
  const { mark } = await sampleRuns();
  const file = join(folderOf({ 'boggle.c': 'only-lap' }), 'boggle.c');
  const options = { run: undefined, failOn: [], cases: casesOf({ secret: 'ACTOR' }) };
  const toJunit = marksFormatter({ format: 'junit', findingsFor: 'student' });

  expect(toJunit((await mark(file, options)).marked)).toMatch(/name="secret".*ACTOR/s);
  const hidden = toJunit((await mark(file, { ...options, hideCases: true })).marked);
  expect(hidden).toContain('name="Case 1"');
  expect(hidden).not.toMatch(/secret|ACTOR|B S P L/);
});

it.each(['junit', 'jsonl'])('%s gives no edit away once the fixes are hidden', (format) => {
  const print = marksFormatter({ format });
  const edits = /change `i|add `;`/;

  expect(print(hintedClass)).toMatch(edits);
  expect(print(withoutFixes(hintedClass))).not.toMatch(edits);
});
