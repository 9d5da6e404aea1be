import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { address } from '../../../console/addresses.ts';
import { folderOf } from '../../support/command.ts';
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
