import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { ListObjectVersionsCommand } from '@aws-sdk/client-s3';
import { expect, it, onTestFinished } from 'vitest';
import { openClient } from '../../client/index.ts';
import type { Call } from '../../emulator/call-of.ts';
import { clientConfigFor } from '../../emulator/local-aws.ts';
import { type Access, peopleAccess } from '../../lib/access.ts';
import { plainRow } from '../../pipeline/row.ts';
import { dynamoTotals } from '../../stores/aws/dynamo-totals.ts';
import { answerWithError, type Fault, useProxy } from '../support/outages.ts';
import { collect } from '../support/stores.ts';
import { wireTo } from '../support/wire.ts';

type Allows = (action: string, key: string) => boolean;

const folders = ['marking', 'requests', 'submissions', 'results', 'unpacked'];
const inboxFolders = ['inbox', 'links', 'unmarked', 'handback'];
const onFolders = ['s3:ListBucket', 's3:ListBucketVersions', 's3:DeleteObject', 's3:DeleteObjectVersion'];

const failingKey = (key: string, code: string): Fault => {
  const error = `<Error><Key>${key}</Key><Code>${code}</Code><Message>${code}</Message></Error>`;
  return (response) => response.end(`<DeleteResult>${error}</DeleteResult>`);
};

/** As IAM does. DeleteObjects answers 200, and names the keys that it refused. */
function refusalUnless(allows: Allows) {
  return (call: Call, body: string): Fault | undefined => {
    if (call.action === 's3:DeleteObjects') {
      const [, key] = /<Key>(.*?)</.exec(body);
      const action = body.includes('<VersionId>') ? 's3:DeleteObjectVersion' : 's3:DeleteObject';
      return allows(action, key) ? undefined : failingKey(key, 'AccessDenied');
    }
    if (allows(call.action, call.key)) return undefined;
    return (response) => answerWithError(response, call, 403, 'AccessDenied');
  };
}

function allowedBy(access: Access): Allows {
  return (action, key) => {
    const [folder] = key.split('/');
    if (action === 's3:ListBucket') return access.list?.includes(folder) ?? true;
    if (action === 's3:DeleteObject') return access.delete?.includes(folder) ?? false;
    return access.table?.includes(action.replace('dynamodb:', '')) ?? false;
  };
}

/** `isVersioned`: whether the server keeps old versions, as the stack's bucket does. */
export function deletingOnAws(endpoint: string, names: { BUCKET_NAME: string; TABLE_NAME: string }, isVersioned) {
  const wire = wireTo(endpoint, names);

  async function storeRun(run: string) {
    const keys = [`submissions/${run}.zip`, ...folders.map((folder) => `${folder}/${run}/file`)];
    for (const text of ['old', 'new']) await wire.putPlainly(Object.fromEntries(keys.map((key) => [key, text])));
    await wire.table.put(plainRow({ run, path: 'a' }, 'graded', '', {}));
  }

  const totals = dynamoTotals(new DynamoDBClient(clientConfigFor(endpoint)), names.TABLE_NAME);
  const ann = {
    folder: 'ann',
    student: 'ann',
    status: 'marked',
    mark: 50,
    earned: 50,
    late: false,
    passed: 1,
    cases: 2,
  };

  async function storeClass(run: string) {
    await storeRun(run);
    const keys = [`unread/${run}`, ...inboxFolders.map((folder) => `${folder}/${run}/file`)];
    for (const text of ['old', 'new']) await wire.putPlainly(Object.fromEntries(keys.map((key) => [key, text])));
    await totals.put(run, ann);
  }

  async function allOf(run: string) {
    const listing = await wire.s3.send(new ListObjectVersionsCommand({ Bucket: names.BUCKET_NAME }));
    const versions = [...(listing.Versions ?? []), ...(listing.DeleteMarkers ?? [])];
    return [
      ...(await collect(wire.bucket.list(''))).map(({ key }) => key),
      ...versions.map(({ Key, VersionId }) => `${Key} ${VersionId}`),
      ...(await collect(wire.table.query(run))).map(({ path }) => `rows/${run}/${path}`),
      ...[...(await totals.query(run)).keys()].map((folder) => `totals/${run}/${folder}`),
    ].filter((name) => name.split(/[/. ]/)[1] === run);
  }

  async function clientBehindProxy() {
    const proxy = await useProxy(endpoint);
    const client = await openClient({ bucket: names.BUCKET_NAME, table: names.TABLE_NAME });
    onTestFinished(() => client.close());
    return { proxy, client };
  }

  it("removes nothing under any of the stack's policies, or when any one right is missing", async () => {
    const lacking = (action: string, prefix = ''): [string, Allows] => [
      `all but ${action} ${prefix}`,
      (asked, key) => asked !== action || !key.startsWith(prefix),
    ];
    const users = [
      ...Object.entries(peopleAccess).map(([name, access]) => [name, allowedBy(access)]),
      ...onFolders.flatMap((action) => folders.map((folder) => lacking(action, `${folder}/kept/`))),
      lacking('s3:DeleteObject', 'submissions/kept.zip'),
      ...(isVersioned ? [lacking('s3:DeleteObjectVersion', 'submissions/kept.zip')] : []),
      lacking('dynamodb:Query'),
      lacking('dynamodb:DeleteItem'),
    ];
    await storeRun('kept');
    const before = await allOf('kept');
    const { proxy, client } = await clientBehindProxy();
    for (const [who, allows] of users) {
      proxy.faultFor = refusalUnless(allows);
      await expect(client.delete('kept'), who).rejects.toMatchObject({ code: 'access-denied' });
      expect(await allOf('kept'), who).toEqual(before);
    }
    await expect(client.delete('kept')).rejects.toThrow(/Nothing was deleted.*dynamodb:DeleteItem/);
  });

  it('finishes a delete that was stopped before any one of its removals', async () => {
    const { proxy, client } = await clientBehindProxy();
    await storeRun('neighbour');
    const neighbour = await allOf('neighbour');
    let removals = 0;
    for (let isStopped = true; isStopped; removals++) {
      await storeRun('stopped');
      const stop = new AbortController();
      let left = removals;
      proxy.faultFor = ({ action }, body) => {
        const isRemoval = action.includes('Delete') && /\/file<|\.zip<|"S":"a"/.test(body);
        return isRemoval && left-- === 0 ? () => stop.abort() : undefined;
      };
      await client.delete('stopped', { signal: stop.signal }).catch(({ code }) => expect(code).toBe('aborted'));
      isStopped = stop.signal.aborted;
      if (isStopped) await client.delete('stopped');
      expect(await allOf('stopped')).toEqual([]);
    }
    // The zip, five folders and the row.
    expect(removals).toBeGreaterThan(7);
    expect(await allOf('neighbour')).toEqual(neighbour);
  });

  it('removes all of a class that the stack marked, the inbox first, and nothing of a run with a longer name', async () => {
    const { proxy, client } = await clientBehindProxy();
    await storeClass('exam');
    await storeClass('exam2');
    const neighbour = await allOf('exam2');
    const order = new Set<string>();
    proxy.faultFor = (_, body) => {
      const [, folder] = /<Key>(\w+)\/exam(?:\/file)?<\/Key><\/Object>/.exec(body) ?? [];
      if (folder) order.add(folder);
      return undefined;
    };
    await client.delete('exam');
    expect([...order].slice(0, 6)).toEqual(['inbox', 'links', 'unread', 'unmarked', 'marking', 'handback']);
    expect(await allOf('exam')).toEqual([]);
    expect(await allOf('exam2')).toEqual(neighbour);
  });

  it("removes nothing of such a class when a right on one of the inbox's folders is missing", async () => {
    const { proxy, client } = await clientBehindProxy();
    await storeClass('guarded');
    const before = await allOf('guarded');
    for (const action of onFolders) {
      for (const folder of inboxFolders) {
        proxy.faultFor = refusalUnless((asked, key) => asked !== action || !key.startsWith(`${folder}/`));
        await expect(client.delete('guarded'), `${action} ${folder}`).rejects.toThrow(/Nothing was deleted/);
      }
    }
    expect(await allOf('guarded')).toEqual(before);
  });

  it("needs no right to delete in an inbox's folders for a run that never had one", async () => {
    const { proxy, client } = await clientBehindProxy();
    await storeRun('pairs');
    proxy.faultFor = refusalUnless((action, key) => {
      return !action.startsWith('s3:Delete') || !/^(inbox|links|unread|unmarked|handback)\//.test(key);
    });
    await client.delete('pairs');
    expect(await allOf('pairs')).toEqual([]);
  });

  it('finds a run of which only rows of totals are left', async () => {
    const { client } = await clientBehindProxy();
    await totals.put('left', ann);
    await client.delete('left');
    expect(await allOf('left')).toEqual([]);
  });

  it('tries a key again when S3 was too busy to delete it', async () => {
    const { proxy, client } = await clientBehindProxy();
    await storeRun('busy');
    const answers = [failingKey('results/busy/file', 'SlowDown'), failingKey('results/busy/file', 'InternalError')];
    proxy.faultFor = (_, body) => (body.includes('results/busy/file') ? answers.shift() : undefined);
    await client.delete('busy');
    expect([answers, await allOf('busy')]).toEqual([[], []]);
  });

  it('says that there is no such run, and leaves no trace of having looked', async () => {
    const { client } = await clientBehindProxy();
    await expect(client.delete('absent')).rejects.toMatchObject({ code: 'not-found' });
    expect(await allOf('absent')).toEqual([]);
  });
}
