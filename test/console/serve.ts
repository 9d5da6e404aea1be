// The built command, as a user starts it.
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { boggleGrader } from '../support/command.ts';

/** Starts `serve` in `cwd`, where its embedded store lies too. It is stopped when the test ends. */
export async function serve(
  cwd: string,
  { args = [], ...options }: { args?: string[]; env?: NodeJS.ProcessEnv; bin?: string } = {},
) {
  const command = boggleGrader(['serve', '--port', '0', ...args], { cwd, ...options });
  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    command.child.kill(signal);
    return await command;
  }
  onTestFinished(async () => void (await stop()));
  const failed = command.then(({ stderr }) => [new Error(`serve ended: ${stderr}`)]);
  const [printed] = await Promise.race([once(command.child.stdout, 'data'), failed]);
  if (printed instanceof Error) throw printed;

  const address: string = printed.trim();
  const { origin, searchParams } = new URL(address);
  const cookie = (await fetch(address, { method: 'HEAD' })).headers.getSetCookie()[0].split(';')[0];

  /** As a browser that has the cookie asks. Redirects are followed. */
  const request = (path: string, init: RequestInit = {}) =>
    fetch(origin + path, { ...init, headers: { Cookie: cookie, Accept: 'text/html', ...init.headers } });
  const post = (path: string, fields: Record<string, string> | string[][] = {}) =>
    request(path, { method: 'POST', body: new URLSearchParams(fields), headers: { Origin: origin } });

  return { pid: command.child.pid!, address, origin, token: searchParams.get('token')!, cookie, request, post, stop };
}

export type Served = Awaited<ReturnType<typeof serve>>;
