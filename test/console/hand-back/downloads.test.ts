import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import yauzl from 'yauzl';
import { zipStream } from '../../../client/marks/remote/zip-of.ts';
import { hintsDigest } from '../../../pipeline/mark/hints/current-hints.ts';
import { runKey } from '../../client/marks/fake-class.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { canvasExport, filledExport, servedClass } from '../class/served-class.ts';

/** With its byte-order mark, which `text()` would drop. */
const textOf = async (answer: Response) => Buffer.from(await answer.arrayBuffer()).toString();
const checkedIn = (part: string) => /name="checked" value="(\w+)"/.exec(part)?.[1];

function gradebookForm({ request, origin }) {
  function send(path: string, bytes: string | Uint8Array, fields: Record<string, string>) {
    const body = new FormData();
    body.set('gradebook', new File([bytes], 'My <grades>.csv'));
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
    return request(`/hand-back/${path}?run=exam`, { method: 'POST', body, headers: { Origin: origin } });
  }
  const check = async (bytes, fields = {}) => (await send('check-gradebook', bytes, fields)).text();
  const download = async (bytes, fields = {}) =>
    send('gradebook', bytes, { checked: checkedIn(await check(bytes, fields)), ...fields });
  return { send, check, download };
}

it('fills in a gradebook as marks does, however it was saved, and only after its notices', async () => {
  const exam = await servedClass();
  const { send, check, download } = gradebookForm(exam);
  const assignment = 'Exam (8)';

  const unchosen = await check(canvasExport, { assignment: 'Of another file (9)' });
  expect([...unchosen.matchAll(/<option value="(.*?)"/g)].map(([, title]) => title)).toEqual([
    '',
    'Quiz (7)',
    assignment,
  ]);
  expect(checkedIn(unchosen)).toBeUndefined();
  expect(await check(canvasExport, { assignment })).toMatch(/NOT MATCHED in the gradebook \(1\): eve.*Flo.*<button/s);

  const file = join(folderOf({ 'grades.csv': canvasExport }), 'grades.csv');
  const printed = await boggleGrader(['marks', 'exam', '--gradebook', file, '--assignment', 'Exam'], exam);
  expect(printed.stdout).toBe(filledExport);
  const savings = [
    canvasExport,
    `\ufeff${canvasExport.replaceAll('\r', '')}`,
    Buffer.from(`\ufeff${canvasExport}`, 'utf16le'),
    Buffer.from(canvasExport, 'latin1'),
  ];
  for (const bytes of savings) expect(await textOf(await download(bytes, { assignment }))).toBe(filledExport);

  // Someone decides an appeal between the look at the notices and the download.
  const checked = checkedIn(await check(canvasExport, { assignment }));
  const [{ student, revision }] = await exam.client.students('exam');
  await exam.client.decide('exam', { students: [{ student, revision }], mark: 1, reason: 'Copied', by: 'Kim' });
  const late = await send('gradebook', canvasExport, { assignment, checked });
  expect([late.status, late.headers.get('Content-Disposition')]).toEqual([409, null]);
});

it("names the user's own file in what is wrong with it, and offers no download", async () => {
  const { check, download, send } = gradebookForm(await servedClass());
  const assignment = 'Exam (8)';
  const withoutPoints = canvasExport.replace('20.00', '');
  for (const [bytes, fields, message] of [
    ['', {}, 'My &lt;grades&gt;.csv: this is neither a Canvas'],
    ['PK\x03\x04\0\0', {}, 'My &lt;grades&gt;.csv'],
    [`${canvasExport}"Gus,7\r\n`, {}, 'My &lt;grades&gt;.csv:8:'],
    [withoutPoints, { assignment }, 'there are no &quot;Points Possible&quot;'],
    [canvasExport, { assignment, points: '30' }, 'is out of 20'],
    [canvasExport, { assignment, points: '-1' }, 'Points must be a number above 0'],
  ] as const) {
    const part = await check(bytes, fields);
    expect([part, checkedIn(part)]).toEqual([expect.stringContaining(message), undefined]);
  }
  expect(await textOf(await download(withoutPoints, { assignment, points: '10' }))).toContain(
    'Bob,2,b@example.com,A,9\r\n',
  );

  const tooLarge = await send('check-gradebook', new Uint8Array(32 * 2 ** 20 + 1), {});
  expect(await tooLarge.text()).toContain('over the limit of 32 MiB');
});

it('fills in a Moodle worksheet, which needs no choice of column', async () => {
  const exam = await servedClass({ 'Zoë One_21_assignsubmission_file/boggle.c': 'untidy' }, {});
  const header = 'Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\r\n';
  const answer = await gradebookForm(exam).download(`${header}Participant 21,Zoë One,,20.00,-\r\n`);
  expect(await textOf(answer)).toBe(`\ufeff${header}Participant 21,Zoë One,18,20.00,-\r\n`);
});

it('gives the import files and the marks as the command prints them', async () => {
  const exam = await servedClass();
  const printed = async (...flags: string[]) => (await boggleGrader(['marks', 'exam', ...flags], exam)).stdout;
  for (const format of ['csv', 'json', 'html']) {
    const answer = await exam.request(`/hand-back/marks.${format}?run=exam`);
    expect(answer.headers.get('Content-Disposition')).toBe(`attachment; filename*=UTF-8''exam-marks.${format}`);
    expect(await textOf(answer)).toBe(await printed('--format', format));
  }
  for (const system of ['canvas', 'moodle']) {
    const query = `run=exam&system=${system}&assignment=Final&points=20`;
    const checked = checkedIn(await (await exam.request(`/hand-back/check-import?${query}`)).text());
    const answer = await exam.request(`/hand-back/import?${query}&checked=${checked}`);
    expect(await textOf(answer)).toBe(await printed('--format', system, '--assignment', 'Final', '--points', '20'));
  }
});

async function filesInZip(answer: Response) {
  const zip = await promisify(yauzl.fromBuffer)(Buffer.from(await answer.arrayBuffer()), {});
  const entries: yauzl.Entry[] = [];
  await new Promise((resolve) => zip.on('entry', (entry) => entries.push(entry)).on('end', resolve));
  const read = async (entry) => String(await buffer(await promisify(zip.openReadStream.bind(zip))(entry)));
  return Object.fromEntries(await Promise.all(entries.map(async (entry) => [entry.fileName, await read(entry)])));
}

it('gives the pages that --feedback writes, in a zip or one by one, with cases or fixes hidden', async () => {
  const exam = await servedClass();
  const run = await exam.readJson(runKey);
  const bob = (await exam.keys('marking/exam/students/bob'))[0];
  await exam.editJson(bob, (record) => {
    const found = [{ kind: 'fix', line: 1, message: 'Remove the SECRET space.' }];
    record.hints = { digest: hintsDigest(record, run), version: 1, found };
  });

  const bobsPages = new Set<string>();
  for (const [query, ...flags] of [[''], ['hideCases=on', '--hide-cases'], ['hideFixes=on', '--hide-fixes']]) {
    const folder = folderOf();
    await boggleGrader(['marks', 'exam', '--feedback', folder, ...flags], exam);
    const written = Object.fromEntries(
      readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
    );
    expect(Object.keys(written)).toHaveLength(5);
    expect(await filesInZip(await exam.request(`/hand-back/feedback?run=exam&${query}`))).toEqual(written);

    const one = await exam.request(`/feedback?run=exam&student=bob&${query}`);
    const name = decodeURIComponent(one.headers.get('Content-Disposition').split("''")[1]);
    expect(await one.text()).toBe(written[name]);
    bobsPages.add(written[name]);
  }
  expect(bobsPages.size).toBe(3);
  expect((await exam.request('/feedback?run=exam&student=nobody')).status).toBe(404);
});

it('fails a zip one of whose pages cannot be drawn, rather than leave the download waiting', async () => {
  function draw(): string {
    throw new Error('No page.');
  }
  await expect(buffer(zipStream([['a.html', draw]]))).rejects.toThrow('No page.');
});
