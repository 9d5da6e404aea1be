import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { currentVersions } from '../../../pipeline/grade/inputs.ts';
import { expectedRows } from '../../../pipeline/summary/expected-rows.ts';
import { sumUpRun } from '../../../pipeline/summary/sum-up-run.ts';
import { board, pair, report } from '../../support/exam.ts';
import { memoryStore, statusesOf, textAt } from '../../support/stores.ts';
import { zipOfFiles } from '../../support/zip-of-files.ts';

const summaryOf = async ({ bucket }) => JSON.parse((await textAt(bucket, 'summaries/r.json')) ?? 'null');
const manifest = (pairs: number) => ({ 'submissions/r/manifest.json': JSON.stringify({ pairs }) });

describe("a run's summary", () => {
  it('gives the counts by status, by outcome and by reason, and the spread of the scores', async () => {
    const store = await memoryStore();
    await store.change({
      ...manifest(4),
      ...pair('submissions/r/exam'),
      'submissions/r/exam/output.txt': report,
      ...pair('submissions/r/one', 'lap'),
      'submissions/r/one/output.txt': 'nonsense',
      ...pair('submissions/r/five', 'toecaps'),
      ...pair('submissions/r/empty', ''),
    });
    expect(await summaryOf(store)).toEqual({
      formatVersion: 1,
      run: 'r',
      pairs: 4,
      counts: { graded: 3, waiting: 0, rejected: 1, failed: 0 },
      outcomes: { match: 1, wrong: 1 },
      reasons: { 'too-short': 1, 'cell-reused': 1, 'not-adjacent': 1, 'letter-not-on-board': 1 },
      scores: { mean: 6, median: 5, min: 1, max: 12 },
      digest: expect.any(String),
      finishedAt: expect.stringMatching(/^\d{4}-.*Z$/),
    });
  });

  it('counts neither half a pair nor a misnamed file towards the manifest', async () => {
    const store = await memoryStore();
    await store.change({
      ...manifest(2),
      ...pair('submissions/r/a'),
      'submissions/r/b/board.txt': board,
      'submissions/r/b/Words.txt': 'lap',
    });
    expect(await summaryOf(store)).toBeNull();
    await store.change({ 'submissions/r/b/words.txt': 'lap' });
    expect(await summaryOf(store)).toMatchObject({ pairs: 2, counts: { graded: 2, rejected: 1 } });
  });

  it('stays as it is when the same files come again, and is new when a dictionary changes the results', async () => {
    const store = await memoryStore();
    await store.change({ ...manifest(1), ...pair('submissions/r/a') });
    const first = await store.bucket.head('summaries/r.json');
    await store.change({ ...manifest(1), ...pair('submissions/r/a') });
    expect(await store.bucket.head('summaries/r.json')).toEqual(first);
    await store.change({ 'submissions/r/dictionary.txt': 'actor' });
    expect((await summaryOf(store)).scores.max).toBe(2);
  });

  it('needs no manifest for a zip, and is not written while the zip is still to be unpacked', async () => {
    const store = await memoryStore();
    await store.change({ 'submissions/r.zip': zipOfFiles({ ...pair('a'), ...pair('b') }) });
    expect(await summaryOf(store)).toMatchObject({ pairs: 2 });

    await store.bucket.put('submissions/r.zip', zipOfFiles({ ...pair('c'), ...pair('d') }));
    await sumUpRun(store, 'r');
    expect(await summaryOf(store)).toBeNull();
    await store.change({});
    expect(await summaryOf(store)).toMatchObject({ pairs: 4 });
  });

  it('comes for a zip that is refused', async () => {
    const store = await memoryStore();
    await store.change({ 'submissions/r.zip': 'not a zip' });
    expect(await summaryOf(store)).toMatchObject({ pairs: 0, counts: { rejected: 1 }, scores: null });
  });

  it('is deleted with its run, and not with a run whose name it starts with', async () => {
    const store = await memoryStore();
    await store.change({ ...manifest(1), ...pair('submissions/r/a'), ...pair('submissions/r.j/a') });
    await store.deleteRun('r.j');
    expect(await summaryOf(store)).not.toBeNull();
    await store.deleteRun('r');
    expect(await summaryOf(store)).toBeNull();
  });
});

describe('a manifest', () => {
  it.each([
    ['with a byte order mark and CRLF', Buffer.from('\ufeff{ "pairs": 1 }\r\n')],
    ['in UTF-16, as PowerShell writes it', Buffer.from('\ufeff{"pairs":1}\r\n', 'utf16le')],
    ['with fields of its own', Buffer.from('{"pairs":1,"commit":"abc"}')],
  ])('is read %s', async (_, body) => {
    const store = await memoryStore();
    await store.change({ 'submissions/r/manifest.json': body, ...pair('submissions/r/a') });
    expect(await summaryOf(store)).toMatchObject({ pairs: 1, counts: { rejected: 0 } });
  });

  it.each([
    ['{pairs: 1}', 'it is not JSON'],
    ['{"pairs": "1"}', '"pairs" has a wrong value'],
    ['{"pairs": -1}', '"pairs" has a wrong value'],
    ['{"count": 1}', '"pairs" is missing'],
    [' '.repeat(70_000), 'too large'],
  ])('that is at fault (%#) has a rejected row until it is mended, and ends nothing', async (text, cause) => {
    const store = await memoryStore();
    await store.change({ 'submissions/r/manifest.json': text, ...pair('submissions/r/a') });
    const row = await store.table.get({ run: 'r', path: './manifest.json' });
    expect(row).toMatchObject({ status: 'rejected', message: expect.stringContaining(cause) });
    expect(await summaryOf(store)).toBeNull();
    await store.change(manifest(1));
    expect(await statusesOf(store, 'r')).toEqual({ a: 'graded' });
    expect(await summaryOf(store)).toMatchObject({ pairs: 1 });
  });
});

describe('a shared board', () => {
  it("is named in a row's inputs by where it lies", async () => {
    const store = await memoryStore();
    await store.change({ 'submissions/r/board.txt': board, 'submissions/r/g/a/words.txt': 'lap' });
    const row = await store.table.get({ run: 'r', path: 'g/a' });
    expect(Object.keys(row.inputs)).toEqual(['../../board.txt', 'words.txt']);
    expect(await statusesOf(store, 'r')).toEqual({ 'g/a': 'graded' });
  });

  it("serves programs' outputs where the task has no list of words", async () => {
    const store = await memoryStore();
    await store.change({
      'submissions/r/assignment.yaml': 'task: solve\nreport: { board: "", valid: "{word}\\n", total: "" }',
      'submissions/r/dictionary.txt': 'actor\ngame',
      'submissions/r/board.txt': board,
      'submissions/r/ann/output.txt': 'ACTOR\n',
    });
    expect(await statusesOf(store, 'r')).toEqual({ ann: 'graded' });
    expect(await store.table.get({ run: 'r', path: 'ann' })).toMatchObject({ output: 'match', score: 2 });
  });

  it("never takes the place of a zip's misnamed board", async () => {
    const store = await memoryStore();
    await store.change({
      'submissions/r.zip': zipOfFiles({ ...pair('a'), 'a/b/bord.txt': board, 'a/b/words.txt': 'lap', ...pair('c') }),
    });
    expect(await statusesOf(store, 'r')).toMatchObject({ a: 'graded', 'a/b': 'rejected' });
  });
});

it('expects of a listing the same inputs that grading reads one by one', async () => {
  const names = ['board.txt', 'words.txt', 'output.txt', 'ending.json'];
  const keys = ['', 'a/', 'a/b/', 'a/b/c/'].flatMap((folder) => names.map((name) => folder + name));
  const someFiles = fc.subarray([...keys, 'dictionary.txt', 'assignment.yaml']);
  const property = fc.asyncProperty(someFiles, async (chosen) => {
    const files = new Map(chosen.map((name) => [`submissions/r/${name}`, `version of ${name}`]));
    const heads = { head: async (key: string) => (files.has(key) ? { version: files.get(key) } : undefined) };
    for (const [path, inputs] of expectedRows('r', files).submissions) {
      expect(inputs).toEqual(await currentVersions(heads, { run: 'r', path }));
    }
  });
  await fc.assert(property, { seed: 15, numRuns: 300 });
});
