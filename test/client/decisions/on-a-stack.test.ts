import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startEmulator } from '../../../emulator/emulator.ts';
import { digestOfInbox, listInbox } from '../../../pipeline/inbox/inbox-reading.ts';
import { canRun } from '../../runners/each-runner.ts';
import { folderOf } from '../../support/command.ts';
import { textAt } from '../../support/stores.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';
import { marksByName } from '../marks/fake-class.ts';
import { bucketOf, caseFiles, clientOf, listener, programs, quickly } from '../remote/on-a-stack.ts';
import { HEADER, personAt } from './deciding.ts';

const emulator = await startEmulator({ marking: true, consumers: { ...quickly, mark: { concurrency: 1 } } });
afterAll(() => emulator.stop());
const { bucket, keys } = bucketOf(emulator);
const jsonAt = async (key: string) => JSON.parse((await textAt(bucket, key)) ?? 'null');

const cases = caseFiles('deadline: 2020-01-01T00:00:00Z\nlatePenalty: 60');
const download = { 'ann/boggle.c': programs.half, 'bob/boggle.c': programs.half };

async function assistant() {
  const { client, denied } = await clientOf(emulator, 'TeachingAssistant');
  async function handedBack() {
    await client.results('exam', { wait: true });
    expect(denied).toEqual([]);
    return marksByName(await jsonAt('handback/exam/marks.json'));
  }
  return { client, handedBack, ...personAt(client) };
}

// One class serves all of these, in turn. Both get 50, and Bob's late attempt would get 40.
describe.runIf(canRun('wasm'))('in a class that the stack marks, a teaching assistant', () => {
  beforeAll(async () => {
    await bucket.put('inbox/exam/downloads/all.zip', zipOfFiles(download));
    await bucket.put('inbox/exam/students/bob/boggle.c', Buffer.from(programs.right));
    await bucket.put('inbox/exam/overrides.csv', Buffer.from(`${HEADER}ann,60,,,,First\n`));
    await bucket.put('inbox/exam/cases.zip', zipOfFiles(cases));
  });

  it('decides, and marks, the files to hand back and the summary follow', { timeout: 120_000 }, async () => {
    const { client, decide, handedBack } = await assistant();
    expect(await handedBack()).toEqual({ ann: 60, bob: 50 });
    await decide('ann', { mark: 75, reason: 'Tracing deserves more' });
    expect(marksByName(await client.marks('exam'))).toEqual({ ann: 75, bob: 50 });
    expect(await handedBack()).toEqual({ ann: 75, bob: 50 });
    expect((await jsonAt('summaries/exam.json')).class).toMatchObject({ marks: { max: 75 }, errors: 0 });
    const page = await textAt(bucket, 'handback/exam/feedback/ann.html');
    expect(page).toContain('Tracing deserves more');
    expect(page).not.toContain('Kim');
  });

  it.each([{ waive: 'late' }, { deadline: '2999-01-01T00:00Z' }])(
    'has attempts weighed again by %j',
    async (decision) => {
      const { client, decide, undo, look, handedBack } = await assistant();
      const decided = await decide('bob', decision);
      expect(decided.changed).toMatchObject([{ markBefore: 50, markAfter: 100 }]);
      expect((await look('bob')).mark).toBe(100);
      expect((await handedBack()).bob).toBe(100);
      expect((await client.history('exam'))[0]).toMatchObject({ markBefore: 50, markAfter: 100 });
      expect((await undo(decided)).changed).toMatchObject([{ markBefore: 100, markAfter: 50 }]);
      expect((await handedBack()).bob).toBe(50);
    },
  );

  it('keeps a decision through mark --remote, until its line changes', async () => {
    const { client } = await assistant();
    async function markWith(line: string) {
      const { options, said } = listener();
      const withLine = folderOf({ ...cases, 'overrides.csv': HEADER + line });
      const marks = await client.mark(folderOf(download), { remote: true, run: 'exam', cases: withLine, ...options });
      return [marksByName(marks).ann, said()];
    }
    expect(await markWith('ann,60,,,,First')).toEqual([75, expect.stringMatching(/No mark changed.*gives way/s)]);
    expect(await markWith('ann,65,,,,First')).toEqual([65, expect.stringContaining('replaces the decision "mark 75"')]);
  });

  it('can decide once the stack is upgraded, though an earlier release last read the inbox', async () => {
    const { decide, handedBack } = await assistant();
    const reading = { ...(await jsonAt('marking/exam/inbox.json')), keepsDecisions: undefined };
    await bucket.put('marking/exam/inbox.json', Buffer.from(JSON.stringify(reading)));
    await decide('ann', { mark: 70 });
    expect((await handedBack()).ann).toBe(70);
    expect(await keys('handback/exam/problems')).toHaveLength(1);
    expect(await textAt(bucket, 'handback/exam/problems.txt')).not.toContain('error');
  });

  it('is the only one who may: a reader sees the history, and changes nothing', async () => {
    const { client } = await clientOf(emulator, 'Reader');
    const history = await client.history('exam');
    expect(history[0]).toMatchObject({ what: 'mark 70' });
    await expect(personAt(client).decide('ann', { mark: 1 })).rejects.toMatchObject({ code: 'access-denied' });
    expect(await client.history('exam')).toEqual(history);
  });

  it('is refused by a stack of an earlier release, with how to upgrade it', async () => {
    const earlier = await startEmulator({ consumers: quickly });
    try {
      const { bucket: itsBucket, keys: itsKeys } = bucketOf(earlier);
      for (const key of await keys('marking/exam/')) await itsBucket.put(key, (await bucket.get(key)).body);
      /** All that the earlier release does with a file that it skips. */
      async function readInbox() {
        const files = digestOfInbox(await listInbox(itsBucket, 'exam'));
        const reading = { formatVersion: 1, files, hasCases: true, errors: [], warnings: [] };
        await itsBucket.put('marking/exam/inbox.json', Buffer.from(JSON.stringify(reading)));
      }
      await readInbox();
      const { client } = await clientOf(earlier);
      const deciding = personAt(client).decide('ann', { mark: 1 });
      const refused = expect(deciding).rejects.toThrow(/earlier release, which would forget.*npx cdk deploy/);
      await expect.poll(() => itsKeys('inbox/'), { timeout: 20_000 }).toHaveLength(1);
      await readInbox();
      await refused;
      expect((await client.history('exam'))[0]).toMatchObject({ what: 'mark 70' });
    } finally {
      await earlier.stop();
    }
  });

  it('leaves nothing behind once the run is deleted', async () => {
    const { client } = await clientOf(emulator);
    await client.delete('exam');
    expect([...(await keys('inbox/')), ...(await keys('marking/'))]).toEqual([]);
  });
});
