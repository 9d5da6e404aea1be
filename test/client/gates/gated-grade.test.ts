import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { folderOf } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { lapReport, printed, sampleRuns } from './sample-runs.ts';

it('below:N names the pairs that score under N, and not one that scores N', async () => {
  const { grade } = await sampleRuns();
  const files = { ...pair('one', 'lap'), ...pair('two', 'actor'), ...pair('three', 'mashed') };
  const { rows, tripped, said } = await grade('a', files, { failOn: 'below:1, below:2,below:2.5' });

  expect(rows).toHaveLength(3);
  expect(tripped).toEqual({ 'below:2': ['one'], 'below:2.5': ['one', 'two'] });
  expect(said).toContain('--fail-on below:2: tripped by 1 pair.\n  one: score 1');
});

it('wrong names every output that is not an exact match, and a pair that lacks one', async () => {
  const { grade } = await sampleRuns();
  expect((await grade('a', printed('right', lapReport), { failOn: 'wrong' })).tripped).toEqual({});

  const files = {
    ...printed('crashed', lapReport),
    'crashed/ending.json': '{"kind":"crash","detail":"SIGSEGV"}',
    ...pair('silent'),
    ...printed('untidy', lapReport.replaceAll('\n', ' \n')),
    ...printed('wrong', ''),
  };
  const { said } = await grade('a', files, { failOn: 'wrong' });
  expect(said).toContain('4 pairs.\n  crashed: crash\n  silent: no output.txt\n  untidy: form\n  wrong: wrong');
});

it('says where a gate cannot tell what it was asked', async () => {
  const { grade } = await sampleRuns();
  expect(await grade('a', pair('one'), { failOn: 'wrong' })).toMatchObject({
    tripped: { wrong: [] },
    said: expect.stringContaining('no graded pair has an output.txt'),
  });
  expect((await grade('b', printed('one', ''), { failOn: 'below:1' })).said).toContain("tests the answer key's score");
});

it('changed lets a first run and a repeat pass, and names what is new or different', async () => {
  const { grade } = await sampleRuns();
  const files = { ...pair('same'), ...pair('worse', 'actor') };
  const failOn = ['changed'];
  expect(await grade('a', files, { failOn })).toMatchObject({ said: expect.stringContaining('nothing to compare') });
  expect((await grade('a', files, { failOn })).tripped).toEqual({});

  const { said } = await grade('a', { ...files, ...pair('worse', 'lap'), ...pair('new') }, { failOn });
  expect(said).toContain('tripped by 2 pairs.\n  new: added\n  worse: score 2 -> 1; the report differs');
});

it('lets no pair that is not graded through any gate, on a first run or later', async () => {
  const { grade } = await sampleRuns();
  const files = { ...printed('right', lapReport), 'half/words.txt': 'lap', ...pair('bad'), 'bad/board.txt': '' };
  const both = ['bad', 'half'];
  const expected = { wrong: both, changed: both, 'below:0': both };

  expect((await grade('a', files, { failOn: 'wrong,changed,below:0' })).tripped).toEqual(expected);
  expect((await grade('a', printed('right', lapReport), { failOn: 'wrong,changed,below:0' })).tripped).toEqual(
    expected,
  );
});

it('names 200 pairs in its message, and all of them to a program', async () => {
  const { grade } = await sampleRuns();
  const files = Object.assign({}, ...Array.from({ length: 203 }, (_, index) => pair(`p${index}`, 'lap')));
  const { said, tripped } = await grade('a', files, { failOn: 'below:2' });

  expect(said).toMatch(/\n {2}and 3 more$/);
  expect(tripped['below:2']).toHaveLength(203);
});

it.each([
  [{ failOn: 'below' }, /takes wrong, changed or below:N, such as below:50, not "below"/],
  [{ failOn: 'below:50%' }, /not "below:50%"/],
  [{ failOn: 'below:2,5' }, /not "5"/],
  [{ failOn: '' }, /not ""/],
  [{ failOn: true }, /a string, or a list of strings/],
  [{ 'fail-on': 'wrong' }, /Did you mean failOn/],
  [{ failOn: 'wrong', wait: false }, /--no-wait gives no results/],
  [{ failOn: 'changed', dryRun: true }, /--dry-run gives no results/],
  [{ failOn: 'wrong', onNotice: undefined }, /reports through onNotice/],
])('refuses %j before it stores anything', async (options, message) => {
  const { grade, data } = await sampleRuns();
  await expect(grade('a', pair('one'), options)).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringMatching(message),
  });
  expect(existsSync(data)).toBe(false);
});

it('takes an empty list for no gate', async () => {
  const { client } = await sampleRuns();
  expect(await client.grade(folderOf(pair('one')), { failOn: [], wait: false })).toEqual([]);
});
