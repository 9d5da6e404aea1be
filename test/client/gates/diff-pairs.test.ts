import { expect, it } from 'vitest';
import { pair, reportOf } from '../../support/exam.ts';
import { fileOf, lapReport, listener, printed, sampleRuns } from './sample-runs.ts';

const changesIn = ({ changed }) =>
  Object.fromEntries(changed.map(({ name, changes }) => [name, changes.map(({ field }) => field)]));

it('lists the pairs that were added, removed or changed, and counts the rest', async () => {
  const { client, grade } = await sampleRuns();
  await grade('a', { ...pair('same'), ...pair('gone'), ...pair('better', 'lap') });
  await grade('b', { ...pair('same'), ...pair('new'), ...pair('better', 'actor\nis') });

  expect(await client.diff('a', 'b')).toEqual({
    kind: 'pairs',
    added: ['new'],
    removed: ['gone'],
    changed: [
      {
        name: 'better',
        changes: [
          { field: 'score', from: 1, to: 2 },
          { field: 'invalid', from: 0, to: 1 },
          { field: 'reasons', from: '', to: '1 too-short' },
          expect.objectContaining({ field: 'report.txt' }),
        ],
      },
    ],
    unchanged: 1,
  });
});

it('sees other words, and other verdicts, behind equal totals', async () => {
  const { client, grade } = await sampleRuns();
  const board = (top: string) => ({ 'verdicts/board.txt': `${top}\nIHAM\nRCED\nNOTF\n` });
  await grade('a', { ...pair('words', 'lap'), ...pair('verdicts', 'lap\nlag'), ...board('BSPL') });
  await grade('b', { ...pair('words', 'made'), ...pair('verdicts', 'lap\nlag'), ...board('BSGL') });

  expect(changesIn(await client.diff('a', 'b'))).toEqual({ words: ['report.txt'], verdicts: ['report.txt'] });
});

it("sees a program's new outcome, and a wrong output that is now wrong elsewhere", async () => {
  const { client, grade } = await sampleRuns();
  await grade('a', { ...printed('broke', lapReport), ...printed('moved', reportOf(['Invalid word: LAP.'], 0)) });
  await grade('b', { ...printed('broke', ''), ...printed('moved', reportOf(['Valid word: LAP, score: 2.'], 2)) });

  const diff = await client.diff('a', 'b');
  expect(changesIn(diff)).toEqual({ broke: ['output'], moved: ['result.json'] });
  expect(diff.changed[0].changes).toEqual([{ field: 'output', from: 'match', to: 'wrong' }]);
});

it('sees a pair that is rejected for another cause, or waits for another file', async () => {
  const { client, grade } = await sampleRuns();
  await grade('a', { ...pair('bad'), 'bad/board.txt': 'ABC\nD\n', 'half/words.txt': 'lap' });
  await grade('b', { ...pair('bad'), 'bad/board.txt': '', 'half/board.txt': pair('x')['x/board.txt'] });

  const { onNotice, said } = listener();
  expect(changesIn(await client.diff('a', 'b', { onNotice }))).toEqual({ bad: ['message'], half: ['files'] });
  expect(said()).toContain('the run "b" has 1 pair with the status waiting or failed.');
});

it('ignores times, revisions, line ends, letter case, and the name of the run in a message', async () => {
  const { client, grade } = await sampleRuns();
  const assignment = { 'assignment.yaml': 'game: { dictionary: absent.txt }' };
  await grade('a', pair('one', 'lap\nactor\n'));
  await grade('b', pair('one', 'LAP\r\nActor\r\n'));
  await client.regrade('b');
  expect(await client.diff('a', 'b')).toMatchObject({ changed: [], unchanged: 1 });

  const [{ rows: ofC }, { rows: ofD }] = [
    await grade('c', { ...pair('one'), ...assignment }),
    await grade('d', { ...pair('one'), ...assignment }),
  ];
  expect(ofC[0].message).not.toBe(ofD[0].message);
  expect(await client.diff('c', 'd')).toMatchObject({ changed: [], unchanged: 1 });
});

it("takes the rows about two runs' zips for the same row", async () => {
  const { client, grade } = await sampleRuns();
  const [row] = (await grade('a', pair('one'))).rows;
  const refused = (run: string) =>
    fileOf(JSON.stringify([{ ...row, run, path: `../${run}.zip`, status: 'rejected', message: run, outputs: {} }]));

  expect(await client.diff(refused('mon'), refused('tue'))).toMatchObject({ added: [], changed: [], unchanged: 1 });
});

it('ignores a result.json that another release wrote of the very same files', async () => {
  const { client, grade } = await sampleRuns();
  const [row] = (await grade('a', printed('one', ''))).rows;
  const earlier = fileOf(JSON.stringify([{ ...row, outputs: { ...row.outputs, 'result.json': 'less detail' } }]));

  expect(await client.diff(earlier, 'a')).toMatchObject({ changed: [], unchanged: 1 });
});

it('matches a name whose accent a Mac keeps apart, but does not merge two folders that differ only so', async () => {
  const { client, grade } = await sampleRuns();
  const [row] = (await grade('a', pair('one'))).rows;
  const saved = (...paths: string[]) => fileOf(JSON.stringify(paths.map((path) => ({ ...row, path }))));
  const [joined, apart] = ['Zo\u00eb', 'Zoe\u0308'];

  expect(await client.diff(saved(joined), saved(apart))).toMatchObject({ added: [], removed: [], unchanged: 1 });
  expect(await client.diff(saved(joined), saved(apart, joined))).toMatchObject({ added: [apart], unchanged: 1 });
  expect(await client.diff(saved(apart, joined), saved(joined))).toMatchObject({ removed: [apart], unchanged: 1 });
});
