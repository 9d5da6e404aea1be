// What marking makes of stored data that is disputed, outdated, damaged, or from a later release.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { describe, expect, it } from 'vitest';
import { markClass } from '../../../pipeline/mark/mark-class.ts';
import { cacheExams } from '../../../pipeline/mark/stored/exams.ts';
import { byPath } from '../../../pipeline/row.ts';
import { folderOf, root } from '../../support/command.ts';
import { pair } from '../../support/exam.ts';
import { casesOf, fakeClass, marksByName, recordKey, runKey } from './fake-class.ts';

async function markedClass() {
  const exam = await fakeClass();
  await exam.mark({ ann: 'right', bob: 'only-lap' });
  return exam;
}

function editRow(data: string, path: string, field: string, value: unknown) {
  const database = new Libsql(join(data, 'store.sqlite'));
  database.prepare('UPDATE rows SET json = json_set(json, ?, ?) WHERE path = ?').run(`$.${field}`, value, path);
  database.close();
}

/** Runs the marking job on what is stored, with no runner to be had. `rows` stands in for the pipeline's table. */
function markWithoutRunning(store, rows = () => byPath(store.table.query('exam'))) {
  const runnerFor = () => Promise.reject(new Error('A program was run.'));
  return markClass(
    { store, exams: cacheExams(store.bucket), runnerFor, atOnce: 2, freshRows: rows, regrade: rows },
    'exam',
  );
}

describe("an outcome that differs from the pipeline's", () => {
  it('is derived again from the stored output, where the record was wrong', async () => {
    const { mark, marks, editJson } = await markedClass();
    await editJson(recordKey('bob'), (record) => {
      record.trials[1].outcome = 'match';
    });
    expect(await marks()).toEqual({ ann: 100, bob: null });
    expect(await mark({ ann: 'right' })).toMatchObject({ marks: { ann: 100, bob: 50 }, ran: [] });
    expect(await marks()).toEqual({ ann: 100, bob: 50 });
  });

  it('is graded again, where the row was wrong', async () => {
    const { mark, marks, data, client } = await markedClass();
    editRow(data, 'ann/one', 'output', 'wrong');
    expect(await marks()).toEqual({ ann: 100, bob: 50 });
    expect(await mark({ ann: 'right' })).toMatchObject({ marks: { ann: 100, bob: 50 }, ran: [] });
    expect(await client.results('exam', { prefix: 'ann/one' })).toMatchObject([{ output: 'match' }]);
  });

  it('stands, where a stack of another release will always compare differently', async () => {
    const { store, data, marks, readJson } = await markedClass();
    editRow(data, 'ann/one', 'output', 'form');
    await markWithoutRunning(store);
    expect(await marks()).toEqual({ ann: 100, bob: 50 });
    expect((await readJson(recordKey('ann'))).trials[0]).toMatchObject({ outcome: 'match', overrules: 'form' });
  });
});

describe('what an older release derived', () => {
  it('is derived again without running a program', async () => {
    const { mark, editJson, readJson } = await markedClass();
    const current = await readJson(recordKey('bob'));
    expect(current.diagnoses).not.toEqual([]);
    await editJson(recordKey('bob'), (record) => {
      Object.assign(record, { diagnoses: [], diagnosisVersion: undefined });
      Object.assign(record.trials[1], { differences: [], comparisonVersion: undefined });
    });
    expect((await mark({ ann: 'right' })).ran).toEqual([]);
    expect(await readJson(recordKey('bob'))).toEqual(current);
  });

  it('comes out the same for the marked run of format 1', async () => {
    const fixture = (name: string) => readFileSync(join(root, 'test/stores/format-1', name), 'utf8');
    const data = folderOf();
    new Libsql(join(data, 'store.sqlite')).exec(fixture('marked-run.sql'));
    const { store, client, readJson } = await fakeClass(data);
    expect((await readJson(recordKey('right'))).diagnosisVersion).toBeUndefined();

    await markWithoutRunning(store);
    expect((await readJson(recordKey('right'))).diagnosisVersion).toBeTypeOf('number');
    // Two diagnoses are worded otherwise than in that release. All the rest is the same.
    const released = JSON.parse(fixture('marked-run.marks.txt'));
    const diagnosis = (wanted: string) =>
      released.flatMap(({ diagnoses }) => diagnoses).find(({ id }) => id === wanted);
    Object.assign(diagnosis('crash'), {
      message: 'Your program crashes (segmentation fault): it died on the case diagonal, as on every other case.',
      summary: 'Your program crashes (segmentation fault).',
      example: { ...diagnosis('crash').example, expected: 'B S P L' },
    });
    Object.assign(diagnosis('format'), {
      message:
        'Your program prints a space at the end of a line: it printed "B S P L·" in place of "B S P L", where · is a space.',
      summary: 'Your program prints a space at the end of a line.',
    });
    expect(await client.marks('exam')).toMatchObject(released);
  });
});

describe('a damaged record', () => {
  it.each([
    [recordKey('bob'), 'overrides.0.mark', (record) => record.overrides.push({ mark: 'ninety', reason: '' })],
    [recordKey('bob'), 'overrides.0.mark', (record) => record.overrides.push({ mark: 900, reason: '' })],
    [recordKey('bob'), 'trials', (record) => delete record.trials],
    [recordKey('bob'), 'trials.1.outcome', (record) => Object.assign(record.trials[1], { outcome: 'fine' })],
    [recordKey('bob'), 'source.base64', (record) => Object.assign(record.source, { base64: 7 })],
    [recordKey('bob'), 'formatVersion', (record) => delete record.formatVersion],
    [recordKey('bob'), 'folder', (record) => Object.assign(record, { folder: 'ann' })],
    [runKey, 'settings.formDeduction', (run) => delete run.settings.formDeduction],
    [runKey, 'settings.weights.one', (run) => Object.assign(run.settings.weights, { one: 'heavy' })],
    [runKey, 'settings.weights', (run) => Object.assign(run.settings.weights, { one: 0, two: 0 })],
    [runKey, 'cases', (run) => Object.assign(run, { cases: null })],
  ])('at %s is named with its field %s, and is left as it is', async (key, field, damage) => {
    const { mark, marks, editJson, readJson } = await markedClass();
    await editJson(key, damage);
    const damaged = await readJson(key);
    const error = { code: 'damaged', message: expect.stringContaining(`${key} is damaged: its field "${field}"`) };

    await expect(marks()).rejects.toMatchObject(error);
    await expect(mark({ bob: 'right' })).rejects.toMatchObject(error);
    expect(await readJson(key)).toEqual(damaged);
  });

  it.each([
    ['{"formatVersion":1,"na', 'it is not JSON'],
    ['null', 'it does not hold an object'],
    ['{}', 'its field "name" is missing'],
  ])('that reads %s is not taken for a newer version', async (text, fault) => {
    const { marks, store } = await markedClass();
    await store.bucket.put(recordKey('bob'), Buffer.from(text));
    await expect(marks()).rejects.toMatchObject({ code: 'damaged', message: expect.stringContaining(fault) });
  });

  it('can still be deleted with its run', async () => {
    const { client, store, keys } = await markedClass();
    await store.bucket.put(runKey, Buffer.from('{'));
    await client.delete('exam');
    expect(await keys()).toEqual([]);
  });
});

it('gives no mark to a student whom two markings stored twice, and marks the rest', async () => {
  const { mark, store, readJson } = await markedClass();
  const twin = { ...(await readJson(recordKey('bob'))), folder: 'bob-2' };
  await store.bucket.put(recordKey('bob-2'), Buffer.from(JSON.stringify(twin)));
  const noMark = { status: 'error', mark: null, message: expect.stringContaining('stored this student twice') };
  expect((await mark({ bob: 'right' })).students).toMatchObject([{ student: 'ann', mark: 100 }, noMark, noMark]);
});

it('shows a damaged row as failed, with its field, until a regrade mends it', async () => {
  const { client, data } = await fakeClass();
  await client.grade(folderOf(pair('a')), { run: 'pairs' });
  editRow(data, 'a', 'score', 'twelve');
  expect(await client.results('pairs')).toMatchObject([
    { status: 'failed', message: expect.stringContaining('pairs/a is damaged: its field "score"') },
  ]);
  expect(await client.regrade('pairs')).toMatchObject([{ status: 'graded', score: 12 }]);
});

it('never shows a result that was changed in the bucket, until a regrade mends it', async () => {
  const { client, editJson } = await fakeClass();
  await client.grade(folderOf(pair('a')), { run: 'pairs' });
  await editJson('results/pairs/a/result.json', (result) => delete result.totals);
  await expect(client.show('pairs', 'a')).rejects.toThrow(/result.json of a is not the one .* run regrade/);
  await client.regrade('pairs');
  expect(await client.show('pairs', 'a')).toMatchObject({ totals: { score: 12 } });
});

describe('a record from a later release', () => {
  it('asks for an upgrade if its format is later', async () => {
    const { marks, editJson } = await markedClass();
    await editJson(recordKey('bob'), (record) => Object.assign(record, { formatVersion: 2 }));
    await expect(marks()).rejects.toMatchObject({ code: 'newer-version' });
  });

  it('keeps its unknown fields through a resubmission and a change of cases', async () => {
    const { mark, editJson, readJson } = await markedClass();
    await editJson(recordKey('bob'), (record) => Object.assign(record, { seat: 14 }));
    await editJson(recordKey('ann'), (record) => Object.assign(record.trials[0], { seconds: 2 }));
    await editJson(runKey, (run) => Object.assign(run, { room: 'B', settings: { ...run.settings, curve: 5 } }));

    const { students } = await mark({ bob: 'right' }, { cases: casesOf({ one: 'LAP', three: 'MASHED' }) });
    expect(marksByName(students)).toEqual({ ann: 100, bob: 100 });
    expect(await readJson(recordKey('bob'))).toMatchObject({ seat: 14 });
    expect(await readJson(recordKey('ann'))).toMatchObject({ trials: [{ seconds: 2 }, { case: 'three' }] });
    expect(await readJson(runKey)).toMatchObject({ room: 'B', settings: { curve: 5 } });
  });
});
