import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { GraderError } from '../../../client/index.ts';
import { address } from '../../../console/addresses.ts';
import { decidingRoutes } from '../../../console/review/deciding/routes.ts';
import { folderOf, root } from '../../support/command.ts';
import { fakeRunner } from '../../support/fake-runner.ts';
import { servedClass } from './served-class.ts';

const studentPage = (student: string, query = {}) => address('/student', { run: 'exam', student, ...query });

/** The student whom a key leads to. */
function studentOnKey(page: string, key: string) {
  const href = new RegExp(`href="([^"]*)" data-key="${key}"`).exec(page)?.[1];
  return href && new URL(href.replaceAll('&amp;', '&'), 'http://console').searchParams.get('student');
}

it('goes through the list, a part of it or the class, also from a student who has left the list', async () => {
  const exam = await servedClass({ a: 'moody', b: 'right', c: 'broken', d: 'broken', e: 'right', f: 'moody' });
  await exam.kimDecides('c', { checked: true });
  async function neighbours(student: string, query = {}) {
    const page = await (await exam.request(studentPage(student, query))).text();
    return [studentOnKey(page, 'k'), studentOnKey(page, 'j')];
  }

  expect(await neighbours('d')).toEqual(['c', 'e']);
  expect(await neighbours('d', { from: 'review' })).toEqual(['a', 'f']);
  expect(await neighbours('c', { from: 'review' })).toEqual(['a', 'd']);
  expect(await neighbours('a', { from: 'review', only: 'similar' })).toEqual([undefined, null]);
  expect(await (await exam.request('/review?run=exam&only=similar')).text()).toContain('3 students with other reasons');
  expect((await exam.request(studentPage('nobody'))).status).toBe(404);
});

it('shows a student of every status, and the last line of a long source', async () => {
  const exam = await servedClass({ ann: 'right' });
  const runner = fakeRunner((program) => {
    if (program.includes('unlucky')) throw new Error('The disk is full.');
  });
  const download = folderOf({
    'long/boggle.c': `right ${'x;\n'.repeat(2999)}the_last_line`,
    'broken/boggle.c': 'broken',
    'pdf/essay.pdf': '%PDF-1.4',
    'unlucky/boggle.c': 'right unlucky',
  });
  await exam.markDownload(download, { runner });
  const textOf = async (path: string) => (await exam.request(path)).text();

  expect(await textOf(studentPage('long'))).toContain('the_last_line');
  expect(await textOf(studentPage('broken'))).toContain('error: broken');
  expect(await textOf(studentPage('pdf'))).toMatch(/No program was found.*essay\.pdf/s);
  expect(await textOf(studentPage('unlucky'))).toMatch(/Marking did not finish.*The disk is full/s);
  expect(await textOf('/review?run=exam')).toContain('1 student could not be marked');
});

it('shows a faulty decision again with its cause, and stores nothing', async () => {
  const exam = await servedClass({ ann: 'only-lap' });
  const revision = await exam.revisionOf('ann');
  const faults = [
    [{ kind: 'mark', mark: '101' }, 'from 0 to 100, not'],
    [{ kind: 'mark', adjust: '5' }, 'Give the mark'],
    [{ kind: 'adjust', adjust: '-20%' }, 'A percentage could be'],
    [{ kind: 'adjust', adjust: 'ten', mistake: 'format' }, 'a number of points'],
    [{ kind: 'waive' }, 'Tick what to waive'],
    [{ kind: 'deadline', deadline: '2027-01-22T17:00' }, 'with its offset'],
  ] as const;
  for (const [fields, cause] of faults) {
    const answer = await exam.post(studentPage('ann'), { revision, by: 'Zoë', reason: 'Kept', ...fields });
    const page = await answer.text();
    expect([answer.status, page.includes(cause), page.includes('value="Kept"')], cause).toEqual([422, true, true]);
  }
  const unsigned = await exam.post(studentPage('ann'), { revision, kind: 'mark', mark: '80', reason: 'Kept', by: ' ' });
  expect(await unsigned.text()).toContain('Who is deciding?');
  expect((await exam.post(studentPage('ann'), { reason: 'x'.repeat(4_000_000) })).status).toBe(400);
  expect(await exam.client.history('exam')).toEqual([]);

  // Mending a fault must not take in a change that the person was never told of.
  await exam.kimDecides('ann', { adjust: 1, reason: 'Meanwhile' });
  const again = await exam.post(studentPage('ann'), { revision, by: 'Zoë', kind: 'mark', mark: '101', reason: 'r' });
  expect(await again.text()).toContain(`name="revision" value="${revision}"`);
});

it('does not tick another waiver in place of the one that a colleague gave first', async () => {
  const exam = await servedClass({ ann: 'right struct dynamic-allocation' });
  const typed = { revision: await exam.revisionOf('ann'), by: 'Zoë', kind: 'waive', waive: 'struct', reason: 'r' };
  await exam.kimDecides('ann', { waive: 'struct', reason: 'First' });
  const page = await (await exam.post(studentPage('ann'), typed)).text();
  expect(page.match(/name="waive" [^>]*/g)?.map((box) => box.trim())).toEqual([
    'name="waive" value="dynamic-allocation"',
  ]);
});

it('offers the form again when the store’s answer is lost, and then counts it once', async () => {
  const exam = await servedClass({ ann: 'only-lap' });
  async function decide(run, options) {
    await exam.client.decide(run, options);
    throw new GraderError('store-unavailable', 'The line went dead.');
  }
  const fields = { revision: await exam.revisionOf('ann'), by: 'Zoë', kind: 'adjust', adjust: '5', reason: 'Kept' };
  const answer = await decidingRoutes({ ...exam.client, decide }).request(studentPage('ann'), {
    method: 'POST',
    body: new URLSearchParams(fields),
  });
  const page = await answer.text();
  const kept = [...page.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map((match) => match.slice(1));

  expect(page).toContain('It may not have been saved');
  expect(Object.fromEntries(kept)).toEqual(fields);
  expect((await exam.post(studentPage('ann'), kept)).status).toBe(409);
  expect(await exam.marks()).toEqual({ ann: 55 });
});

it('does not tick those whom a decision for many would harm, or who have it', async () => {
  const exam = await servedClass({
    a: 'right struct',
    b: 'right struct',
    c: 'right struct',
    d: 'right',
    e: 'right struct',
  });
  await exam.kimDecides('a', { adjust: 70, reason: 'Generous' });
  await exam.kimDecides('b', { mark: 30, reason: 'Looked at' });
  await exam.kimDecides('c', { mark: 60, reason: 'Looked at' });
  const path = address('/same-mistake', {
    run: 'exam',
    student: 'e',
    mistake: 'struct',
    kind: 'mark',
    mark: 60,
    reason: 'r',
  });
  const page = await (await exam.request(path)).text();
  const rows = [...page.matchAll(/(checked)?><bdi>(\w)<\/bdi><\/label>.*?<td>(?:<span[^>]*>([^<]*))?/gs)];

  expect(rows.map(([, ticked, student, caution]) => [student, ticked ?? caution])).toEqual([
    ['a', 'Would fall to 60'],
    ['b', 'Has a mark that a person set'],
    ['c', 'Has this already'],
    ['e', 'checked'],
  ]);
  expect(page).toContain('This would lower the mark of 1 student');
  expect(await (await exam.post(path, { by: 'Zoë' })).text()).toContain('Tick at least one student');
});

it('keeps a withdrawal for many as one decision, though it did something else for each', async () => {
  const exam = await servedClass({ ann: 'untidy', bob: 'untidy' });
  await exam.kimDecides('ann', { adjust: 1, reason: 'One' });
  await exam.kimDecides('bob', { mark: 50, reason: 'Two' });
  const path = address('/same-mistake', {
    run: 'exam',
    student: 'ann',
    mistake: 'format',
    kind: 'withdraw',
    reason: 'r',
  });
  const boxes = [...(await (await exam.request(path)).text()).matchAll(/name="ticked" value="([^"]*)"/g)];
  await exam.post(path, [['by', 'Zoë'], ...boxes.map(([, value]) => ['ticked', value.replace('&amp;', '&')])]);

  expect(await exam.marks()).toEqual({ ann: 90, bob: 90 });
  expect(await (await exam.request('/history?run=exam')).text()).toMatch(
    /3 decisions.*2 students.*withdrew adjust \+1.*withdrew mark 50/s,
  );
});

it('marks the matching lines of a student who is one of a large ring', async () => {
  const source = readFileSync(join(root, 'test/programs/p11.c'), 'utf8');
  const ring = [...'abcdefg'].map((name) => [name, `right ;\n${source}`]);
  const others = Array.from({ length: 20 }, (_, index) => [
    `other-${index}`,
    'right ; void f(void) { if (a) b(c); return; }',
  ]);
  const exam = await servedClass(Object.fromEntries([...ring, ...others]));
  const page = await (await exam.request(studentPage('a'))).text();
  expect(page.slice(page.indexOf('id="similar"'))).toMatch(/<mark>.*touch/);
});

it('pages the history, refuses to undo twice, and saves it all as CSV that holds no formula', async () => {
  const exam = await servedClass({ '=1+1': 'only-lap' });
  const { id } = await exam.kimDecides('=1+1', { adjust: -10, reason: '=HYPERLINK("x"), José' });
  const undo = () => exam.post(address('/undo', { run: 'exam', id }), { by: 'Zoë' });
  expect((await undo()).url).toBe(`${exam.origin}/history?run=exam`);
  expect(await (await undo()).text()).toContain('Nothing was undone');
  for (let mark = 1; mark <= 50; mark++) await exam.kimDecides('=1+1', { mark, reason: 'Again' });

  const linesOn = async (page: number) =>
    (await (await exam.request(`/history?run=exam&page=${page}`)).text()).match(/<time /g)?.length;
  expect([await linesOn(1), await linesOn(2), await linesOn(99)]).toEqual([50, 2, 2]);

  const rows = parse(await (await exam.request('/history.csv?run=exam')).text(), { columns: true, bom: true });
  expect(rows).toHaveLength(52);
  expect(rows.at(-1)).toMatchObject({
    by: 'Kim',
    student: "'=1+1",
    change: 'adjust -10',
    reason: `'=HYPERLINK("x"), José`,
    mark_before: '50',
    mark_after: '40',
    undone: 'yes',
  });
});
