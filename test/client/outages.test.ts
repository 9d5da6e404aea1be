// The outages here are counted in requests, or pass on a clock that the test moves. outages.ci.ts has real ones.
import dns from 'node:dns';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { type Notice, openClient } from '../../client/index.ts';
import { startEmulator } from '../../emulator/emulator.ts';
import { cacheDictionaries } from '../../pipeline/grade/dictionaries.ts';
import { gradeSubmission } from '../../pipeline/grade/grade-submission.ts';
import { plainRow } from '../../pipeline/row.ts';
import { openAccount, openAwsStore } from '../../stores/aws/aws-store.ts';
import { folderOf } from '../support/command.ts';
import { pair, report } from '../support/exam.ts';
import { answerWithError, type Fault, faults, hangs, stackWith, useProxy } from '../support/outages.ts';
import { bytes, collect, textAt } from '../support/stores.ts';
import { wireTo } from '../support/wire.ts';

const emulator = await startEmulator({ consumers: { grade: { concurrency: 0 } } });
afterAll(() => emulator.stop());
afterEach(() => void vi.restoreAllMocks());
const wire = wireTo(emulator.servers.endpoint, emulator.environment);
const location = { bucket: emulator.environment.BUCKET_NAME, table: emulator.environment.TABLE_NAME };
await wire.putPlainly(pair('submissions/graded/a'));
await gradeSubmission({ ...wire, dictionaries: cacheDictionaries(wire.bucket) }, { run: 'graded', path: 'a' });

async function clientBehindProxy() {
  const proxy = await useProxy(emulator.servers.endpoint);
  const client = await openClient(location);
  onTestFinished(() => client.close());
  return { proxy, client };
}

/** Spoils the first tries of each different request. */
function firstTries(count: number, fault: Fault) {
  const tries = new Map<string, number>();
  return (call, body: string) => {
    const request = `${call.action} ${call.key} ${body}`;
    tries.set(request, (tries.get(request) ?? 0) + 1);
    return tries.get(request) <= count ? fault : undefined;
  };
}

/** Gives a way to move a clock forward. */
function clockOf(owner: { now(): number }) {
  const now = owner.now.bind(owner);
  let skipped = 0;
  vi.spyOn(owner, 'now').mockImplementation(() => now() + skipped);
  return (seconds: number) => {
    skipped += seconds * 1000;
  };
}

it.each(Object.keys(faults))('uploads 32 files at once, and reads rows and reports, through %s', async (name) => {
  const { proxy, client } = await clientBehindProxy();
  proxy.faultFor = firstTries(2, faults[name]);
  const source = folderOf(Object.assign({}, ...Array.from({ length: 16 }, (_, n) => pair(`p${n}`))));
  const [, shown] = await Promise.all([
    client.grade(source, { run: name, wait: false }),
    client.showFile('graded', 'a', 'report.txt'),
  ]);
  const stored = await collect(wire.bucket.list(`submissions/${name}/`));
  expect(stored.filter(({ key }) => key.endsWith('.txt'))).toHaveLength(32);
  expect(String(Buffer.from(shown))).toBe(report);
});

it('says that it is waiting for a server that refuses connections, and goes on when it is back', async () => {
  const { proxy, client } = await clientBehindProxy();
  proxy.stop();
  const onNotice = vi.fn(proxy.start);
  expect(await client.results('graded', { onNotice })).toMatchObject([{ score: 12 }]);
  expect(onNotice.mock.calls).toEqual([
    [{ level: 'warning', message: expect.stringMatching(/No answer.*ECONNREFUSED.*trying again/) }],
  ]);
});

it.each(['ENOTFOUND', 'EAI_AGAIN', 'ENETDOWN'])('rides out a name lookup that fails with %s', async (code) => {
  const { proxy, client } = await clientBehindProxy();
  vi.stubEnv('AWS_ENDPOINT_URL', proxy.endpoint.replace('127.0.0.1', 'localhost'));
  const fail = (_name, _options, done) => setImmediate(done, Object.assign(new Error(`getaddrinfo ${code}`), { code }));
  const lookup = vi.spyOn(dns, 'lookup').mockImplementationOnce(fail).mockImplementationOnce(fail);
  lookup.mockImplementationOnce(fail);
  expect(await client.results('graded')).toMatchObject([{ score: 12 }]);
  expect(lookup).toHaveBeenCalledTimes(4);
});

it("rides out an outage while it asks for a stack's outputs", async () => {
  const proxy = await useProxy(emulator.servers.endpoint);
  const answers = [faults['reset connections'], faults["a proxy's error page"], stackWith(emulator.environment)];
  proxy.faultFor = () => answers.shift();
  const client = await openClient({ stack: 'BoggleGrader' });
  onTestFinished(() => client.close());
  expect(await client.results('graded')).toMatchObject([{ score: 12 }]);
});

it('rides out an outage while it signs in', async () => {
  const proxy = await useProxy(emulator.servers.endpoint);
  const home = folderOf({
    config: '[default]\nsso_start_url=start\nsso_region=us-east-1\nsso_account_id=1\nsso_role_name=staff\n',
    // The SDK names the file by the SHA-1 of the start URL.
    '.aws/sso/cache/2b020927d3c6eb407223a1baa3d6ce3597a3f88d.json': '{"accessToken":"t","expiresAt":"2999-01-01"}',
  });
  vi.stubEnv('AWS_ACCESS_KEY_ID', undefined).stubEnv('HOME', home).stubEnv('AWS_CONFIG_FILE', join(home, 'config'));
  const roleCredentials = { accessKeyId: 'a', secretAccessKey: 'b', sessionToken: 'c', expiration: Date.now() + 1e7 };
  const signIn = (response) => response.end(JSON.stringify({ roleCredentials }));
  const unavailable = (response) => response.writeHead(503).end();
  const answers = [faults['reset connections'], unavailable, faults['reset connections'], signIn];
  proxy.faultFor = () => answers.shift();
  const client = await openClient(location);
  onTestFinished(() => client.close());
  expect(await client.results('graded')).toMatchObject([{ score: 12 }]);
});

it.each([
  [30, 'resolves'],
  [600, 'rejects'],
])('after an outage of %i seconds at first contact, it %s', async (seconds, ending) => {
  const { proxy, client } = await clientBehindProxy();
  const skip = clockOf(performance);
  let tries = 0;
  proxy.faultFor = () => {
    tries++;
    if (tries === 2) skip(seconds);
    return tries <= 3 ? faults.throttling : undefined;
  };
  const rows = client.results('graded');
  const message = expect.stringMatching(/no answer.*Nothing is lost: run the same command again/);
  if (ending === 'resolves') await expect(rows).resolves.toHaveLength(1);
  else await expect(rows).rejects.toMatchObject({ code: 'store-unavailable', message });
});

it.each([
  [403, 'AccessDeniedException', 'access-denied'],
  [400, 'ResourceNotFoundException', 'store-unavailable'],
  [501, 'NotImplemented', 'store-unavailable'],
])('does not try again after the answer %i %s', async (status, name, code) => {
  const { proxy, client } = await clientBehindProxy();
  proxy.faultFor = vi.fn(() => (response, _, call) => answerWithError(response, call, status, name));
  await expect(client.results('graded')).rejects.toMatchObject({ code });
  expect(proxy.faultFor).toHaveBeenCalledOnce();
});

it('says at once that the endpoint is no URL', async () => {
  const { client } = await clientBehindProxy();
  vi.stubEnv('AWS_ENDPOINT_URL', 'nonsense');
  await expect(client.results('graded')).rejects.toThrow('AWS_ENDPOINT_URL is "nonsense", which is not a URL.');
});

it('says at once that there are no credentials', async () => {
  const { client } = await clientBehindProxy();
  vi.stubEnv('AWS_ACCESS_KEY_ID', undefined).stubEnv('HOME', folderOf());
  const onNotice = vi.fn();
  await expect(client.results('graded', { onNotice })).rejects.toMatchObject({ code: 'access-denied' });
  expect(onNotice).not.toHaveBeenCalled();
});

it.each(Object.entries({ ...hangs, throttling: faults.throttling }))(
  'stops on its signal during %s, and leaves other calls alone',
  async (_, fault) => {
    const { proxy, client } = await clientBehindProxy();
    const stop = new AbortController();
    proxy.faultFor = ({ action }) => {
      if (action !== 's3:GetObject') return undefined;
      setTimeout(() => stop.abort(), 20);
      return fault;
    };
    const onNotice = vi.fn();
    const shown = client.show('graded', 'a', { signal: stop.signal, onNotice });
    await expect(shown).rejects.toMatchObject({ code: 'aborted' });
    expect(onNotice).not.toHaveBeenCalled();
    expect(await client.results('graded')).toHaveLength(1);
  },
);

it('stops opening a stack on its signal', async () => {
  const proxy = await useProxy(emulator.servers.endpoint);
  const stop = new AbortController();
  proxy.faultFor = () => () => stop.abort();
  await expect(openClient({ stack: 'S' }, { signal: stop.signal })).rejects.toMatchObject({ code: 'aborted' });
});

it("knows a conditional write for its own when only the answer was lost, and never someone else's", async () => {
  const proxy = await useProxy(emulator.servers.endpoint);
  const account = openAccount();
  onTestFinished(() => account.close());
  const { bucket, table } = await openAwsStore(account, location, {});
  proxy.faultFor = firstTries(1, faults['lost answers']);

  expect(await bucket.replace('turn', bytes('1'), undefined)).toBe(true);
  const first = await wire.bucket.head('turn');
  expect(await bucket.replace('turn', bytes('2'), first)).toBe(true);
  expect(await bucket.replace('turn', bytes('3'), first)).toBe(false);
  expect(await textAt(wire.bucket, 'turn')).toBe('2');

  const [one, two, three] = ['1', '2', '3'].map((text) => plainRow({ run: 'turn', path: '.' }, 'failed', text, {}));
  expect(await table.replace(one, undefined)).toBe(true);
  expect(await table.replace(two, one)).toBe(true);
  expect(await table.replace(three, one)).toBe(false);
  expect(await wire.table.get(one)).toEqual(two);
});

// The grade queue hides a message for 361 s and its Lambda has 60 s. The bulk queue's figures are 1,800 and 300.
it('waits for a redelivery on both queues, says why, and gives up in the end', async () => {
  const { client } = await clientBehindProxy();
  const skip = clockOf(Date);
  const silences = [0, 361 + 60 + 1800 + 300 - 10, 100];
  const notices: Notice[] = [];
  const grading = client.grade(folderOf(pair('a')), {
    run: 'slow',
    onNotice: (notice) => notices.push(notice),
    onProgress: ({ task }) => skip(task === 'Grading' ? silences.shift() : 0),
  });
  await expect(grading).rejects.toMatchObject({ code: 'timeout' });
  expect(silences).toEqual([]);
  expect(notices.at(-1)?.message).toMatch(/Still waiting for 1 submission.*after 6 minutes, or after 30 minutes/);
});
