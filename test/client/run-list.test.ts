import { describe, expect, it } from 'vitest';
import { board } from '../support/exam.ts';
import { casesOf, fakeClass, recordKey } from './marks/fake-class.ts';

describe('the list of runs', () => {
  it('gives each kind and size, and a run whose name starts as another is apart from it', async () => {
    const { client, mark } = await fakeClass();
    await mark({ ann: 'right', bob: 'moody' });
    await client.grade(casesOf({ a: 'LAP', b: 'LAP' }, { 'b/board.txt': '' }), { run: 'exam-2' });
    await client.grade(casesOf({ a: 'LAP' }), { run: 'exam-22', wait: false });
    expect(await client.runs()).toEqual([
      { run: 'exam', kind: 'class' },
      { run: 'exam-2', kind: 'pairs' },
      { run: 'exam-22', kind: 'pairs' },
    ]);
    expect(await client.standing('exam')).toMatchObject({ kind: 'class', state: 'finished', total: 2, problems: 0 });
    expect(await client.standing('exam-2')).toMatchObject({ kind: 'pairs', state: 'finished', total: 2, problems: 1 });
    await expect(client.standing('exa')).rejects.toMatchObject({ code: 'not-found' });
  });

  it('does not trust the summary of a run with files that wait, and grades none of them', async () => {
    const { client, store } = await fakeClass();
    await client.grade(casesOf({ a: 'LAP' }), { run: 'pairs' });
    await client.grade(casesOf({ a: 'HAM' }), { run: 'pairs', wait: false });
    const waiting = store.backlog!.size();
    expect(await client.standing('pairs')).toMatchObject({ state: 'unfinished', total: 1, filesWaiting: waiting });
    expect(store.backlog!.size()).toBe(waiting);
  });

  it('counts no more than 2,000 rows of a run that has no summary', async () => {
    const { client, store } = await fakeClass();
    await store.batch(async () => {
      for (let index = 0; index < 2100; index++)
        await store.bucket.put(`submissions/big/${index}/board.txt`, Buffer.from(board));
    });
    await client.results('big', { top: 1 });
    expect(await client.standing('big')).toMatchObject({ total: 2000, mayBeMore: true });
  });

  it('sees a student whom a marking did not reach', async () => {
    const { client, mark, editJson } = await fakeClass();
    await mark({ ann: 'right', bob: 'moody' });
    await client.standing('exam');
    await editJson(recordKey('bob'), (record) => Object.assign(record, { build: undefined, trials: [] }));
    expect(await client.standing('exam')).toMatchObject({ state: 'unfinished', total: 2, done: 1 });
  });

  it('reads a large class 200 students at a time', async () => {
    const { client, mark, store, readJson } = await fakeClass();
    await mark({ ann: 'right' }, { run: 'exam' });
    const ann = await readJson(recordKey('ann'));
    await store.batch(async () => {
      for (let index = 0; index < 300; index++) {
        await store.bucket.put(recordKey(`s${index}`), Buffer.from(JSON.stringify({ ...ann, folder: `s${index}` })));
      }
    });
    expect(await client.standing('exam')).toMatchObject({ state: 'counting', total: 301 });
    expect(await client.standing('exam')).toMatchObject({ state: 'finished', total: 301 });
  });
});
