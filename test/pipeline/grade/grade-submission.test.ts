import { describe, expect, it, vi } from 'vitest';
import { cacheDictionaries } from '../../../pipeline/grade/dictionaries.ts';
import { gradeSubmission } from '../../../pipeline/grade/grade-submission.ts';
import { listRuns } from '../../../pipeline/list-runs.ts';
import { board, pair, report, words } from '../../support/exam.ts';
import { bytes, collect, memoryStore, statusesOf, textAt } from '../../support/stores.ts';

const id = { run: 'r', path: 'a' };
const resultKeys = async ({ bucket }) => (await collect(bucket.list('results/'))).map(({ key }) => key);

describe('a pair', () => {
  it.each([
    ['board.txt', board, 'words.txt', words],
    ['words.txt', words, 'board.txt', board],
  ])('waits when %s comes first, and is graded when the other comes', async (first, text, second, more) => {
    const store = await memoryStore();
    await store.change({ [`submissions/r/a/${first}`]: text });
    expect(await store.table.get(id)).toMatchObject({ status: 'waiting', message: `Waiting for ${second}.` });
    expect(await resultKeys(store)).toEqual([]);

    await store.change({ [`submissions/r/a/${second}`]: more });
    expect(await store.table.get(id)).toMatchObject({ status: 'graded', score: 12, valid: 5, invalid: 4, warnings: 0 });
    expect(await textAt(store.bucket, 'results/r/a/report.txt')).toBe(report);
  });

  it('directly in the run has the path "." and its results directly in the run', async () => {
    const store = await memoryStore();
    await store.change(pair('submissions/r'));
    expect(await statusesOf(store, 'r')).toEqual({ '.': 'graded' });
    expect(await resultKeys(store)).toEqual(['results/r/report.txt', 'results/r/result.json']);
  });

  it.each([
    ['board.txt', 'ABCD\nEFG\nHIJK\nLMNO\n', /board\.txt:2/],
    ['words.txt', '', /words\.txt.*empty/i],
    ['words.txt', 'a'.repeat(8 * 1024 * 1024 + 1), /words\.txt.*8 MiB/],
    ['output.txt', 'a'.repeat(32 * 1024 * 1024 + 1), /output\.txt.*32 MiB/],
  ])('is rejected, and loses its old report, when %s goes bad (%#)', async (name, text, why) => {
    const store = await memoryStore();
    await store.change(pair('submissions/r/a'));
    await store.change({ [`submissions/r/a/${name}`]: text });
    expect(await store.table.get(id)).toMatchObject({ status: 'rejected', message: expect.stringMatching(why) });
    expect(await resultKeys(store)).toEqual(['results/r/a/result.json']);
    expect(JSON.parse((await textAt(store.bucket, 'results/r/a/result.json'))!).status).toBe('rejected');
  });

  it('leaves nothing behind when it is deleted', async () => {
    const store = await memoryStore();
    await store.change(pair('submissions/r/a'));
    await store.change({ 'submissions/r/a/board.txt': null, 'submissions/r/a/words.txt': null });
    expect([await store.table.get(id), await resultKeys(store)]).toEqual([undefined, []]);
  });

  it('is not stored again when nothing changed, unless its report was tampered with', async () => {
    const store = await memoryStore();
    await store.change(pair('submissions/r/a'));
    await store.bucket.put('results/r/a/report.txt', bytes('Total score: 99.'));
    const put = vi.spyOn(store.bucket, 'put');
    await gradeSubmission({ ...store, dictionaries: cacheDictionaries(store.bucket) }, id);
    expect(put.mock.calls.map(([key]) => key)).toEqual(['results/r/a/report.txt']);
    expect(await textAt(store.bucket, 'results/r/a/report.txt')).toBe(report);
  });
});

describe("a program's output", () => {
  it.each([
    ['match', report, null],
    ['match', report, '{"kind":"exited","code":3}'],
    ['form', report.replaceAll('\n', ' \r\n'), null],
    ['wrong', report.replace('score: 12', 'score: 13'), null],
    ['timeout', report, '{"kind":"timeout"}'],
  ])('is judged %s (%#)', async (outcome, output, ending) => {
    const store = await memoryStore();
    await store.change({ ...pair('submissions/r/a'), 'submissions/r/a/output.txt': output });
    await store.change({ 'submissions/r/a/ending.json': ending });
    expect(await store.table.get(id)).toMatchObject({ status: 'graded', score: 12, output: outcome });
    expect(JSON.parse((await textAt(store.bucket, 'results/r/a/result.json'))!).output.outcome).toBe(outcome);
  });

  it('is not judged by a record that cannot be read', async () => {
    const store = await memoryStore();
    await store.change({
      ...pair('submissions/r/a'),
      'submissions/r/a/output.txt': report,
      'submissions/r/a/ending.json': '{',
    });
    expect(await store.table.get(id)).toMatchObject({
      status: 'rejected',
      message: expect.stringContaining('ending.json'),
    });
  });
});

describe("a run's dictionary", () => {
  it('regrades the run when it is added, changed, spoilt and deleted, and no other run', async () => {
    const store = await memoryStore();
    await store.change({ ...pair('submissions/r/a'), ...pair('submissions/r/b/c'), ...pair('submissions/r2/a') });
    for (const [text, row] of [
      ['lap\nactor\nmash\n', { status: 'graded', score: 3, bestScore: 4, share: 0.75 }],
      ['toecaps\n', { status: 'graded', score: 5, bestScore: 5, share: 1 }],
      ['%PDF-1.7\n', { status: 'rejected' }],
      [null, { status: 'graded', score: 12 }],
    ] as const) {
      await store.change({ 'submissions/r/dictionary.txt': text });
      expect(await collect(store.table.query('r'))).toMatchObject([row, row]);
      expect(await collect(store.table.query('r2'))).toMatchObject([{ score: 12 }]);
    }
  });

  it('is read once however many ask at once, and again after a failed read', async () => {
    const { bucket } = await memoryStore();
    await bucket.put('dictionary.txt', bytes('lap\n'));
    const get = vi.spyOn(bucket, 'get').mockRejectedValueOnce(new Error('throttled'));
    const dictionaries = cacheDictionaries(bucket);
    await expect(dictionaries('dictionary.txt')).rejects.toThrow('throttled');
    await Promise.all([1, 2, 3].map(() => dictionaries('dictionary.txt')));
    await dictionaries('dictionary.txt');
    expect(get).toHaveBeenCalledTimes(2);
  });
});

describe('a file that cannot be graded where it lies', () => {
  it.each([
    ['r/a/Board.TXT', 'r', 'board.txt'],
    ['r/a/words.txt.txt', 'r', 'words.txt'],
    ['r/a/word.txt', 'r', 'words.txt'],
    ['r/a/baord.txt', 'r', 'board.txt'],
    ['r/a/words (1).txt', 'r', 'words.txt'],
    ['r/a/words.docx', 'r', 'words.txt'],
    ['r/a/dictionary.txt', 'r', 'top folder'],
    ['r/a.zip', 'r', '<run>.zip'],
    ['r//board.txt', 'r', 'empty name'],
    ['r/./board.txt', 'r', 'empty name'],
    ['r/a/../board.txt', 'r', 'empty name'],
    [`r/${'é'.repeat(500)}/board.txt`, 'r', 'too long'],
    ['board.txt', '.', 'outside any run'],
    ['../board.txt', '.', 'empty name'],
    ['r.ZIP', '.', 'lower case'],
  ])('has a rejected row until it is deleted (%#)', async (name, run, advice) => {
    const store = await memoryStore();
    await store.change({ [`submissions/${name}`]: board });
    expect(await listRuns(store.bucket)).toEqual([run]);
    const rows = await collect(store.table.query(run));
    expect(rows).toMatchObject([{ status: 'rejected', message: expect.stringContaining(advice) }]);
    expect(Buffer.byteLength(rows[0].path)).toBeLessThanOrEqual(1024);

    await store.change({ [`submissions/${name}`]: null });
    expect(await statusesOf(store, run)).toEqual({});
  });

  it.each(['r/a/', 'r/a/expected.txt', 'r/a/.DS_Store', 'r/a/._board.txt', 'r/a/board.c', 'r/notes.pdf'])(
    'has no row if it was never meant to be graded: %s',
    async (name) => {
      const store = await memoryStore();
      await store.change({ 'submissions/r/a/board.txt': board, [`submissions/${name}`]: '' });
      expect(await statusesOf(store, 'r')).toEqual({ a: 'waiting' });
    },
  );
});
