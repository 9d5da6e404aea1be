import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { type Notice, openClient } from '../../../client/index.ts';
import { startEmulator } from '../../../emulator/emulator.ts';
import { childEnvironmentFor } from '../../../emulator/local-aws.ts';
import { eachDone } from '../../../pipeline/all-done.ts';
import { plainRow } from '../../../pipeline/row.ts';
import { serve } from '../../console/serve.ts';
import { folderOf } from '../../support/command.ts';
import { pair, report } from '../../support/exam.ts';
import { answerWithError, hangs, useProxy } from '../../support/outages.ts';
import { isForAReader } from '../../support/reader.ts';
import { wireTo } from '../../support/wire.ts';
import { pathAt } from './many-pairs.ts';

const emulator = await startEmulator();
afterAll(() => emulator.stop());
const wire = wireTo(emulator.servers.endpoint, emulator.environment);
const { BUCKET_NAME: bucket, TABLE_NAME: table } = emulator.environment;

const putRow = (place: number, score: number) =>
  wire.table.put({ ...plainRow({ run: 'week', path: pathAt(place) }, 'graded', '', {}), score });

// Grading them all would take a minute, so the rows are added to a run that has ended.
beforeAll(async () => {
  await wire.putPlainly({ ...pair('submissions/week/a'), 'submissions/week/manifest.json': '{"pairs": 1}' });
  await emulator.untilQuiet();
  await eachDone(Array(1100).keys(), 16, (place) => putRow(place, place % 10));
});

/** A client with the Reader policy alone. `queries` gets the limit of each query of the table. */
async function reader() {
  const proxy = await useProxy(emulator.servers.endpoint);
  const queries: (number | undefined)[] = [];
  proxy.faultFor = (call, body) => {
    if (call.action === 'dynamodb:Query') queries.push(JSON.parse(body).Limit);
    return isForAReader(call) ? undefined : (response) => answerWithError(response, call, 403, 'AccessDenied');
  };
  const client = await openClient({ bucket, table });
  onTestFinished(() => client.close());
  return { client, queries };
}

it('reads any page in path order with one query of that page alone', async () => {
  const { client, queries } = await reader();
  const first = await client.pairs('week');
  const second = await client.pairs('week', { page: first.next });
  const third = await client.pairs('week', { page: second.next });
  expect(await client.pairs('week', { page: third.previous })).toEqual(second);
  const last = await client.pairs('week', { descending: true });
  expect([first, second, third, last].map(({ pairs }) => pairs[0].path)).toEqual([
    'a',
    pathAt(99),
    pathAt(199),
    pathAt(1099),
  ]);
  expect(queries).toEqual([101, 101, 101, 101, 101]);
});

it('lets a reader see a pair, and a run that has not ended', async () => {
  const { client } = await reader();
  expect(await client.pairInDetail('week', 'a')).toMatchObject({ report, result: { totals: { score: 12 } } });
  await wire.putPlainly({ ...pair('submissions/open/a'), 'submissions/open/manifest.json': '{"pairs": 3}' });
  await emulator.untilQuiet();
  expect(await client.pairFigures('open')).toMatchObject({
    done: 1,
    total: 3,
    unfinished: ['Not uploaded yet: 2 of the 3 pairs that are expected.'],
  });
});

it('reads a run that has ended once for all its orders, says when, and reads it again after a change', async () => {
  const { client, queries } = await reader();
  const best = async () => (await client.pairs('week', { sort: 'score', descending: true })).pairs[0].score;
  expect((await client.pairFigures('week')).counts.graded).toBe(1101);
  queries.length = 0;
  const notices: Notice[] = [];
  expect(await best()).toBe(12);
  expect((await client.pairs('week', { search: ':10', onNotice: (notice) => notices.push(notice) })).total).toBe(100);
  expect(queries).toEqual([]);
  expect(notices).toMatchObject([{ message: expect.stringMatching(/^As read from the stack at \d\d:\d\d:\d\d\.$/) }]);

  await wire.putPlainly(pair('submissions/week/a', 'toecaps\nmashed\nactor\nlap\nmade\ncame'));
  await emulator.untilQuiet();
  expect(await best()).toBe(13);
});

it('serves the console, with two queries at once and a job beside the table', async () => {
  await wire.putPlainly({ ...pair('submissions/one/a', 'lap'), ...pair('submissions/two/a', 'actor') });
  await emulator.untilQuiet();
  const proxy = await useProxy(emulator.servers.endpoint);
  // The job therefore never ends.
  proxy.faultFor = (call) => (isForAReader(call) ? undefined : hangs['connections that hang']);
  const env = { ...childEnvironmentFor(proxy.endpoint), BOGGLE_GRADER_CACHE: folderOf() };
  const served = await serve(folderOf(), { args: ['--bucket', bucket, '--table', table], env });
  const textOf = async (path: string) => (await served.request(path)).text();

  const [one, two, compared] = await Promise.all(
    [
      '/sql.csv?sql=SELECT+word+FROM+words&run=one',
      '/sql.csv?sql=SELECT+word+FROM+words&run=two',
      '/compare.csv?a=one&b=two',
    ].map(textOf),
  );
  expect([one, two]).toEqual(['word\r\nLAP\r\n', 'word\r\nACTOR\r\n']);
  expect(compared).toContain('a,changed,score,1,2');
  await served.post('/regrade?run=one');
  expect(await textOf('/pairs?run=one')).toMatch(/Grading one again.*Cancel.*\/pair\?run=one&amp;path=a"/s);
});
