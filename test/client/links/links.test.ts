import { createHash, createHmac } from 'node:crypto';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { type Notice, openClient } from '../../../client/index.ts';
import { boggleGrader, folderOf } from '../../support/command.ts';
import { stackWith, useProxy } from '../../support/outages.ts';
import { textAt } from '../../support/stores.ts';
import { inHours, startBucket } from './bucket-for-links.ts';

const { servers, names, bucket, command, keysBelow } = await startBucket();
afterAll(() => servers.stop());

interface Setting {
  students?: string;
  until?: string;
  features?: string;
  env?: Record<string, string>;
}

async function linksOf(run: string, setting: Setting = {}) {
  const { students = 'ada\n', until = inHours(3), features = 'summaries,marking', env = {} } = setting;
  const proxy = await useProxy(servers.endpoint);
  proxy.faultFor = (_, body) =>
    body.includes('DescribeStacks') ? stackWith(names, { Features: features }) : undefined;
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const client = await openClient({ stack: 'Boggle' });
  onTestFinished(() => client.close());
  const notices: Notice[] = [];
  const file = join(folderOf({ 'class.csv': students }), 'class.csv');
  const links = await client.links(run, { students: file, until, onNotice: (notice) => notices.push(notice) });
  return { links, warnings: notices.filter(({ level }) => level === 'warning').map(({ message }) => message) };
}

const policyOf = ({ upload }) => JSON.parse(Buffer.from(upload.fields.Policy, 'base64').toString());

/** Signature Version 4, as S3's guide sets it out. The emulator's secret key is "local". */
function signatureOf(text: string, date: string) {
  const hmac = (key: string | Buffer, data: string) => createHmac('sha256', key).update(data).digest();
  return [date.slice(0, 8), 'us-east-1', 's3', 'aws4_request', text].reduce(hmac, 'AWS4local').toString('hex');
}

it("signs a policy for the student's own attempts alone, of 1 byte to 1 MiB, until the very second", async () => {
  const until = inHours(3);
  const { links, warnings } = await linksOf('policy', { students: 'ann\nZoë "Z" a+b&c\n', until });
  expect(warnings).toEqual([]);
  expect(links.map(({ student }) => student)).toEqual(['ann', 'Zoë "Z" a+b&c']);
  for (const link of links) {
    const { fields } = link.upload;
    const date = fields['X-Amz-Date'];
    expect(policyOf(link)).toEqual({
      expiration: until,
      conditions: [
        ['content-length-range', 1, 1_048_576],
        { bucket: 'exam-bucket' },
        { 'X-Amz-Algorithm': 'AWS4-HMAC-SHA256' },
        { 'X-Amz-Credential': `local/${date.slice(0, 8)}/us-east-1/s3/aws4_request` },
        { 'X-Amz-Date': date },
        ['starts-with', '$key', `inbox/policy/students/${link.student}/attempt-`],
      ],
    });
    expect(fields['X-Amz-Signature']).toBe(signatureOf(fields.Policy, date));
  }
});

it('signs a link to a page that is served from where the upload goes, and holds no other student', async () => {
  const { links } = await linksOf('page', { students: 'ada\n<b>bob\n' });
  const url = new URL(links[1].link);
  expect(url.pathname).toMatch(/^\/exam-bucket\/links\/page\/[0-9a-f]{32}\.html$/);
  expect(url.origin).toBe(new URL(links[1].upload.url).origin);

  const { 'X-Amz-Signature': signature, ...query } = Object.fromEntries(url.searchParams);
  const pairs = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  const request = ['GET', url.pathname, pairs.sort().join('&'), `host:${url.host}\n`, 'host', 'UNSIGNED-PAYLOAD'];
  const date = query['X-Amz-Date'];
  const digest = createHash('sha256').update(request.join('\n')).digest('hex');
  const text = ['AWS4-HMAC-SHA256', date, `${date.slice(0, 8)}/us-east-1/s3/aws4_request`, digest].join('\n');
  expect(signature).toBe(signatureOf(text, date));
  expect(Number(query['X-Amz-Expires']) / 3600).toBeCloseTo(3 + 24, 1);

  const answer = await fetch(url);
  expect(answer.headers.get('content-type')).toBe('text/html; charset=utf-8');
  const page = await answer.text();
  expect(page).toContain('&lt;b&gt;bob');
  expect(page).not.toMatch(/<b>bob|students\/ada/);
});

it('closes at the time that an offset gives, and never signs for more than seven days', async () => {
  const day = inHours(6 * 24).slice(0, 10);
  const { links } = await linksOf('offset', { until: `${day} 18:30 -0500` });
  expect(links[0].until).toBe(`${day}T18:30:00-05:00`);
  expect(policyOf(links[0]).expiration).toBe(`${day}T23:30:00Z`);
  const longest = await linksOf('offset', { until: inHours(7 * 24 - 1) });
  expect(new URL(longest.links[0].link).searchParams.get('X-Amz-Expires')).toBe('604800');
});

it('gives fields that hand in a file as they are', async () => {
  const { url, fields } = (await linksOf('curl')).links[0].upload;
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  body.append('file', new Blob(['int main;']), 'boggle.c');
  expect((await fetch(url, { method: 'POST', body })).status).toBe(204);
  const [key] = await keysBelow('inbox/curl/');
  expect(key).toMatch(/^inbox\/curl\/students\/ada\/attempt-[^/]+\/boggle\.c$/);
  expect(await textAt(bucket, key)).toBe('int main;');
});

const session = (hours: number) => ({ AWS_SESSION_TOKEN: 'token', AWS_CREDENTIAL_EXPIRATION: inHours(hours) });

it('warns of temporary credentials only where their expiry is unknown', async () => {
  const unknown = await linksOf('session', { env: { AWS_SESSION_TOKEN: 'token' } });
  expect(unknown.warnings).toEqual([expect.stringMatching(/temporary.*IAM user/)]);
  expect(policyOf(unknown.links[0]).conditions).toContainEqual({ 'X-Amz-Security-Token': 'token' });
  expect((await linksOf('session', { env: session(4) })).warnings).toEqual([]);
});

it.each<[string, Setting, string, RegExp]>([
  ['credentials that expire first', { env: session(1) }, 'access-denied', /credentials expire on .*IAM user/],
  ['a stack that does not mark', { features: 'summaries' }, 'store-unavailable', /does not mark/],
  ['a time without an offset', { until: inHours(3).replace('Z', '') }, 'usage', /offset from UTC/],
  ['a time that has passed', { until: inHours(-1) }, 'usage', /has passed/],
  ['a time beyond seven days', { until: inHours(7 * 24 + 1) }, 'usage', /seven days/],
  ['one bad name among good ones', { students: 'ada\nbob\na/b\n' }, 'bad-input', /class\.csv:3/],
])('refuses %s, and stores nothing', async (_, setting, code, message) => {
  await expect(linksOf('refused', setting)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  expect(await keysBelow('links/refused/')).toEqual([]);
});

it.each(['a/b', `a\${filename}`])('refuses %s as the name of a run', async (run) => {
  await expect(linksOf(run)).rejects.toMatchObject({ code: 'usage' });
});

it('prints a table, a CSV that is safe in a spreadsheet, or JSON', async () => {
  const cwd = folderOf({ 'class.csv': 'student,email\n=ada,ada@example.edu\n' });
  const until = inHours(3);
  const print = (...more: string[]) =>
    command(['links', 'formats', '--students', 'class.csv', '--until', until, ...more], cwd);
  const link = expect.stringMatching(/^http:\S+\/links\/formats\/\S+X-Amz-Signature=/);

  const table = await print();
  expect(table).toMatchObject({ code: 0, stderr: expect.stringMatching(/^Made 1 link, open until /) });
  expect(table.stdout).toMatch(/^student +email +link\n=ada +ada@example\.edu +http:\S+\n$/);
  expect(parse((await print('--format', 'csv')).stdout, { bom: true, columns: true })).toEqual([
    { student: "'=ada", email: 'ada@example.edu', until, link },
  ]);
  expect(JSON.parse((await print('--format', 'json')).stdout)).toMatchObject([
    { student: '=ada', link, upload: { keyPrefix: 'inbox/formats/students/=ada/attempt-' } },
  ]);
});

it('says that the embedded store cannot take uploads', async () => {
  const cwd = folderOf({ 'class.txt': 'ada\n' });
  const { code, stderr } = await boggleGrader(['links', 'x', '--students', 'class.txt', '--until', inHours(1)], {
    cwd,
  });
  expect(code).not.toBe(0);
  expect(stderr).toMatch(/Only a deployed stack.*Give --stack/);
});
