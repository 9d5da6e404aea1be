import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { address } from '../../../console/addresses.ts';
import { folderOf } from '../../support/command.ts';
import { textOf } from '../runs/as-a-browser.ts';
import { serve } from '../serve.ts';

const ODD = '<img src=x> 100%';
const files = {
  [`${ODD}/assignment.yaml`]: 'report: { total: "\\e[1m{total}\\r\\n" }\n',
  [`${ODD}/${ODD}/board.txt`]: 'ABCD\nEFGH\nIJKL\nMNOP\n',
  [`${ODD}/${ODD}/words.txt`]: 'ABC\n',
  [`${ODD}/provided/${ODD}`]: '',
};
const at = (page: string, query = {}) => address(`/assignment${page}`, { assignment: ODD, ...query });

it('shows names as text, and only as text a wording that no field could hold', async () => {
  const { request } = await serve(folderOf(files));
  for (const path of ['/assignments', at(''), at('/text'), at('/cases'), at('/case', { case: ODD }), at('/files')]) {
    const page = await (await request(path)).text();
    expect(page, path).toContain('&lt;img src=x&gt; 100%');
    expect(page, path).not.toContain('<img src=x>');
  }
  expect(await (await request(at(''))).text()).toMatch(/name="report\.total"[^>]* disabled/);
});

it('lets one of two saves of the same version through, and gives the other back what was typed', async () => {
  const cwd = folderOf(files);
  const { request, post } = await serve(cwd);
  const version = /name="version" value="(.+?)"/.exec(await (await request(at(''))).text())![1];
  const answers = await Promise.all(['11', '22'].map((latePenalty) => post(at(''), { version, latePenalty })));
  const [winner, loser] = answers[0].ok ? ['11', '22'] : ['22', '11'];
  const refused = answers.filter(({ status }) => status === 409);
  expect(refused).toHaveLength(1);
  const page = await refused[0].text();
  expect(page).toMatch(new RegExp(`name="latePenalty"[^>]* value="${loser}"`));
  expect(page).toContain(`The file now has: ${winner}`);
  expect(readFileSync(join(cwd, ODD, 'assignment.yaml'), 'utf8')).toBe(
    `${files[`${ODD}/assignment.yaml`]}latePenalty: ${winner}\n`,
  );
});

it('refuses a bad request, and changes nothing', async () => {
  const cwd = folderOf(files);
  const { request, post } = await serve(cwd);
  const tooLarge = new FormData();
  tooLarge.set('file', new File([new Uint8Array(3 * 2 ** 20)], 'boggle.c'));
  const refusals: [Response, number, string][] = [
    [await request('/assignment/zip?assignment=..'), 404, 'There is no assignment'],
    [await request(at('/zip', { 'set-aside': '..' })), 404, 'Nothing was set aside'],
    [await request(at('/case', { case: '..' })), 404, 'There is no case'],
    [await post(at('/cases'), { step: 'write', seed: '1e3' }), 400, 'The seed must be a whole number'],
    [await post(at('/text')), 400, 'The form lacks'],
    [await post(at('/provided')), 400, 'Choose a file first'],
    [await post(at(''), { 'game.minLength': 'three' }), 422, 'value="three"'],
    [await request(at('/solution'), { method: 'POST', body: tooLarge }), 400, 'over the limit of 1 MiB'],
  ];
  for (const [answer, status, message] of refusals) {
    expect([answer.status, await answer.text()]).toEqual([status, expect.stringContaining(message)]);
  }
  expect(readdirSync(join(cwd, ODD))).toEqual([ODD, 'assignment.yaml', 'provided']);
  expect(readFileSync(join(cwd, ODD, 'assignment.yaml'), 'utf8')).toBe(files[`${ODD}/assignment.yaml`]);
});

it('takes an overrides.csv only if it can be read, shows it, and sets aside the one that goes', async () => {
  const old = 'student,mark,reason\nann,60,First\n';
  const cwd = folderOf({ ...files, [`${ODD}/Overrides.CSV`]: old });
  const { request, post } = await serve(cwd);
  const inFolder = (...path: string[]) => join(cwd, ODD, ...path);
  async function upload(content: string | Buffer<ArrayBuffer>) {
    const body = new FormData();
    body.set('file', new File([content], 'appeals.csv'));
    const answer = await request(at('/overrides'), { method: 'POST', body });
    return { status: answer.status, page: await answer.text() };
  }

  const refused = await upload('student,mark,reason\nann,70,Fine\nbob,170,Typo\n');
  expect(refused).toEqual({ status: 422, page: expect.stringMatching(/appeals\.csv:3: .*0 to 100/) });
  expect(readdirSync(inFolder())).toEqual([ODD, 'Overrides.CSV', 'assignment.yaml', 'provided']);
  expect(readFileSync(inFolder('Overrides.CSV'), 'utf8')).toBe(old);

  const fromExcel = Buffer.from(`\ufeffstudent,mark,reason\r\nJosé 李,85,${ODD}\r\nbob,none,\r\n`, 'utf16le');
  const { page } = await upload(fromExcel);
  expect(textOf(page)).toMatch(/Saved\. .*until you press Mark again.*José 李 mark 85 .*bob withdraws their overrides/);
  expect(page).not.toContain('<img src=x>');
  expect(readFileSync(inFolder('Overrides.CSV'))).toEqual(fromExcel);
  const [replaced] = readdirSync(inFolder('.set-aside'));
  expect(readFileSync(inFolder('.set-aside', replaced, 'Overrides.CSV'), 'utf8')).toBe(old);

  expect(await (await post(at('/overrides/remove'))).text()).toContain('Overrides that a class has stored stay');
  expect(readdirSync(inFolder())).toEqual(['.set-aside', ODD, 'assignment.yaml', 'provided']);
  expect(readdirSync(inFolder('.set-aside'))).toHaveLength(2);
});

it('shows the fault in an overrides.csv that came by another way', async () => {
  const { request } = await serve(folderOf({ ...files, [`${ODD}/overrides.csv`]: 'student,mark,reason\n,5,Why\n' }));
  const answer = await request(at('/files'));
  expect([answer.status, await answer.text()]).toEqual([200, expect.stringContaining('>overrides.csv:2: the student')]);
});

it('says after any save of the settings that marked classes keep their marks', async () => {
  const { request } = await serve(folderOf(files));
  for (const page of ['', '/text', '/cases']) {
    const shown = textOf(await (await request(at(page, { saved: 'yes' }))).text());
    expect(shown, page).toContain('Classes that are already marked keep their marks until you press Mark again');
  }
});
