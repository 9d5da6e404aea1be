import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { describe, expect, it } from 'vitest';
import { consoleApp } from '../../console/app.ts';
import { boggleGrader, folderOf } from '../support/command.ts';
import { needs } from '../support/needs.ts';
import { type Served, serve } from './serve.ts';

/** From the app itself, so that a new route cannot be forgotten. */
const routes = consoleApp({ folder: '.' }, { port: 1, token: 'unused' })
  .routes.filter(({ method }) => method !== 'ALL')
  .map(({ method, path }) => ({ method, path }))
  .concat({ method: 'GET', path: '/no-such-page' });

/** `fetch` would not send a `Host` or a `Sec-Fetch-Site` of our choosing. */
async function ask({ origin }: Served, method: string, path: string, headers: Record<string, string> = {}) {
  const [response] = await once(
    httpRequest(origin + path, { method, headers, setHost: !headers.Host }).end(),
    'response',
  );
  response.resume();
  return response;
}

/** The routes that answer with any other status. */
async function notAnsweredWith(status: number, served: Served, headers: Record<string, string>, query = '') {
  const others: string[] = [];
  for (const { method, path } of routes) {
    const { statusCode, headers: answered } = await ask(served, method, path + query, headers);
    if (statusCode !== status || answered['set-cookie']) others.push(`${method} ${path}: ${statusCode}`);
  }
  return others;
}

describe('serve', () => {
  it('prints only its address on standard output, with a new token each time', async () => {
    const cwd = folderOf();
    const [first, second] = await Promise.all([serve(cwd), serve(cwd)]);
    expect(first.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{43}$/);
    expect(second.token).not.toBe(first.token);
    const { stdout, stderr } = await first.stop();
    expect(stdout).toBe(`${first.address}\n`);
    expect(stderr).not.toContain(first.token);
  });

  it.runIf(needs('Linux', existsSync('/proc/net/tcp')))('listens on 127.0.0.1 only', async () => {
    const { origin } = await serve(folderOf());
    const port = Number(new URL(origin).port).toString(16).toUpperCase().padStart(4, '0');
    const LISTENING = '0A';
    const addresses = ['/proc/net/tcp', '/proc/net/tcp6']
      .filter((file) => existsSync(file))
      .flatMap((file) => readFileSync(file, 'utf8').split('\n'))
      .map((line) => line.trim().split(/\s+/))
      .filter(([, local, , state]) => state === LISTENING && local.endsWith(`:${port}`))
      .map(([, local]) => local);
    expect(addresses).toEqual([`0100007F:${port}`]);
  });

  it('says what is wrong with a port or a folder', async () => {
    const cwd = folderOf();
    const { port } = new URL((await serve(cwd)).origin);
    expect(await boggleGrader(['serve', '--port', port], { cwd })).toEqual({
      code: 1,
      stdout: '',
      stderr: `error: Cannot listen on port ${port}: another program uses it. --port 0 takes a free one.\n`,
    });
    expect(await boggleGrader(['serve', '--port', '70000'], { cwd })).toMatchObject({ code: 2, stdout: '' });
    expect(await boggleGrader(['serve', 'absent', '--port', '0'], { cwd })).toMatchObject({
      code: 1,
      stderr: 'error: absent: no such file or folder.\n',
    });
  });
});

describe('every route', () => {
  it('needs the token or the cookie', async () => {
    const served = await serve(folderOf());
    const other = await serve(folderOf());
    const cookieName = served.cookie.split('=')[0];
    expect(routes.map(({ method }) => method)).toContain('POST');
    expect(await notAnsweredWith(401, served, {})).toEqual([]);
    expect(await notAnsweredWith(401, served, {}, '?token=')).toEqual([]);
    expect(await notAnsweredWith(401, served, {}, `?token=${served.token.slice(0, -1)}`)).toEqual([]);
    expect(await notAnsweredWith(401, served, {}, `?token=${other.token}`)).toEqual([]);
    expect(await notAnsweredWith(401, served, { Cookie: other.cookie })).toEqual([]);
    expect(await notAnsweredWith(401, served, { Cookie: `${cookieName}=` })).toEqual([]);

    expect((await ask(served, 'GET', '/console.css', { Cookie: served.cookie })).statusCode).toBe(200);
    const withToken = await ask(served, 'GET', `/console.css?token=${served.token}`);
    expect(withToken.statusCode).toBe(200);
    expect(withToken.headers['set-cookie']).toEqual([`${served.cookie}; Path=/; HttpOnly; SameSite=Strict`]);
  });

  it('refuses a foreign Host or Origin, even with the token', async () => {
    const served = await serve(folderOf());
    const { port, host } = new URL(served.origin);
    const foreign = [
      { Host: `example.test:${port}` },
      { Host: `127.0.0.1.example.test:${port}` },
      { Host: `127.0.0.1:${Number(port) + 1}` },
      { Origin: 'http://example.test' },
      { Origin: `http://127.0.0.1:${Number(port) + 1}` },
      { Origin: `https://${host}` },
      { Origin: 'null' },
    ];
    for (const headers of foreign) {
      const withCookie = { ...headers, Cookie: served.cookie };
      expect(await notAnsweredWith(403, served, withCookie, `?token=${served.token}`), JSON.stringify(headers)).toEqual(
        [],
      );
    }
    const asLocalhost = { Host: `localhost:${port}`, Origin: `http://localhost:${port}`, Cookie: served.cookie };
    expect((await ask(served, 'GET', '/console.css', asLocalhost)).statusCode).toBe(200);
  });

  it("refuses the cookie on a request that another port's page started", async () => {
    const served = await serve(folderOf());
    expect(await notAnsweredWith(403, served, { Cookie: served.cookie, 'Sec-Fetch-Site': 'same-site' })).toEqual([]);
  });

  it('meets a form that was cut short with no fault of its own', async () => {
    const { request } = await serve(folderOf());
    const headers = { 'Content-Type': 'multipart/form-data; boundary=cut' };
    for (const { path } of routes.filter(({ method, path }) => method === 'POST' && path !== '/sample')) {
      const { status } = await request(`${path}?run=exam`, { method: 'POST', body: '--cut\r\nContent-Dis', headers });
      expect(status, path).toBeLessThan(500);
    }
  });

  it('has a strict policy, is not cached, and meets an empty request with no fault of its own', async () => {
    const served = await serve(folderOf());
    for (const { method, path } of routes) {
      const { statusCode, headers } = await ask(served, method, path, { Cookie: served.cookie });
      const route = `${method} ${path}`;
      expect(statusCode, route).toBeLessThan(500);
      expect(headers, route).toMatchObject({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
      const policy = headers['content-security-policy'];
      expect(policy, route).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
      expect(new Set(policy.split('; ').flatMap((rule) => rule.split(' ').slice(1))), route).toEqual(
        new Set(["'none'", "'self'"]),
      );
    }
  });
});
