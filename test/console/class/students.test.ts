import { parse } from 'csv-parse/sync';
import { Hono } from 'hono';
import { expect, it } from 'vitest';
import { GraderError } from '../../../client/index.ts';
import { address } from '../../../console/addresses.ts';
import { classRoutes } from '../../../console/class/routes.ts';
import { recordKey } from '../../client/marks/fake-class.ts';
import { servedClass } from './served-class.ts';

const namesOn = (page: string) =>
  [...page.matchAll(/<th scope="row"><a [^>]*><bdi>(.*?)<\/bdi>/g)].map(([, name]) => name);

it('filters and sorts the table, and saves the same students as CSV', async () => {
  const { request } = await servedClass();
  for (const [query, names] of [
    ['', 'ann bob di eve josé'],
    ['search=JOSE', 'josé'],
    ['search=4', 'di'],
    ['search=nobody', ''],
    ['status=compile-error', 'di'],
    ['late=yes', 'eve'],
    ['overridden=yes', 'josé'],
    ['review=similar', 'ann eve'],
    ['review=low', 'di'],
    ['review=any&late=yes', 'eve'],
    ['mistake=format', 'bob'],
    ['status=&review=&search=+', 'ann bob di eve josé'],
    ['sort=student&order=descending', 'josé eve di bob ann'],
    ['sort=mark', 'di josé bob ann eve'],
    ['sort=mark&order=descending', 'ann eve bob josé di'],
    ['sort=earned&status=marked', 'josé bob ann eve'],
    ['sort=status', 'di ann bob josé eve'],
  ]) {
    const page = await (await request(`/students?run=exam&${query}`)).text();
    expect(namesOn(page).join(' '), query).toBe(names);
    const csv = await (await request(`/students.csv?run=exam&${query}`)).text();
    expect(
      parse(csv, { columns: true })
        .map(({ student }) => student)
        .join(' '),
      query,
    ).toBe(names);
  }
  for (const query of ['sort=constructor', 'order=up', 'page=0', 'page=two']) {
    expect((await request(`/students?run=exam&${query}`)).status, query).toBe(400);
  }
  const missing = await request('/students?run=other');
  expect([missing.status, await missing.text()]).toEqual([404, expect.stringContaining('No marks')]);
});

it('pages by fifty, and saves every page as CSV', async () => {
  const files = Array.from({ length: 52 }, (_, index) => [`s${index + 1}/boggle.c`, 'broken']);
  const { request } = await servedClass(Object.fromEntries(files), {});
  const pageAt = async (page: number) => (await request(`/students?run=exam&page=${page}`)).text();
  expect(namesOn(await pageAt(1))).toHaveLength(50);
  expect(await pageAt(1)).toContain('1–50 of 52');
  expect([namesOn(await pageAt(2)), namesOn(await pageAt(9))]).toEqual(Array(2).fill(['s51', 's52']));
  expect(parse(await (await request('/students.csv?run=exam&page=2')).text(), { columns: true })).toHaveLength(52);
});

it('keeps names as text in the pages, their links and the CSV file', async () => {
  const run = '<b>100% & "so"';
  const { request, editJson } = await servedClass({ 'a/boggle.c': 'broken', 'b/boggle.c': 'broken' }, {}, run);
  const rename = (folder: string, name: string) =>
    editJson(recordKey(folder).replace('exam', run), (record) => Object.assign(record, { name }));
  await rename('a', '<img src=x> a/b');
  await rename('b', '=1+1');
  for (const path of ['/students', '/overview', '/hand-back']) {
    const page = await (await request(address(path, { run, search: '<img src=x>' }))).text();
    expect(page).not.toMatch(/<img src=x|<b>100/);
    if (path !== '/hand-back') expect(page).toContain('student=%3Cimg+src%3Dx%3E+a%2Fb');
  }
  const saved = await request(address('/students.csv', { run }));
  expect(saved.headers.get('Content-Disposition')).toBe(
    "attachment; filename*=UTF-8''_b_100%25%20%26%20_so_-students.csv",
  );
  expect(await saved.text()).toContain("\r\n'=1+1,");
});

const pageWith = async (client, jobs = []) =>
  (
    await new Hono().route('/', classRoutes({ client, jobs: { all: () => jobs } })).request('/students?run=exam')
  ).text();

it('shows the progress in place of the marks while the run is being marked', async () => {
  const job = {
    id: '1',
    run: 'exam',
    title: 'Marking exam',
    state: 'running',
    notices: [],
    progress: { task: 'Marking', done: 3, total: 9 },
  };
  const page = await pageWith({}, [job, { ...job, run: 'other', title: 'Marking other' }]);
  expect(page).toContain('Marking: 3 of 9');
  expect(page).not.toContain('Marking other');
});

it('shows the marks while hints are found, and says that feedback would lack them', async () => {
  const job = { id: '1', run: 'exam', state: 'running', progress: { task: 'Finding hints', done: 3, total: 9 } };
  const client = { students: async () => [] };
  expect(await pageWith(client, [job])).toMatch(/hints are still being found.*No students yet/s);
  expect(await pageWith(client, [{ ...job, state: 'done' }])).not.toContain('hints are still');
});

it('says why a class that the stack is to mark has no marks yet', async () => {
  const students = () => Promise.reject(new GraderError('not-graded', 'Its inbox has no cases yet.'));
  expect(await pageWith({ students })).toMatch(/Not marked yet.*Its inbox has no cases yet/);
});
