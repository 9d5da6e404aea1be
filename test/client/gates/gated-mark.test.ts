import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderOf } from '../../support/command.ts';
import { fakeRunner } from '../../support/fake-runner.ts';
import { fakeClass, recordKey, twoCases } from '../marks/fake-class.ts';
import { sampleRuns } from './sample-runs.ts';

const oneFile = (program: string) => join(folderOf({ 'boggle.c': program }), 'boggle.c');

it('judges the output for wrong, and the mark that counts for below:N', async () => {
  const { mark } = await sampleRuns();
  const cases = twoCases({ 'overrides.csv': 'student,mark,reason\nappealed,95,Upheld\n' });
  const programs = { appealed: 'only-lap', broken: 'broken', right: 'right', rule: 'right struct', untidy: 'untidy' };
  const { tripped, said } = await mark(programs, { cases, failOn: ['wrong', 'below:90'] });

  expect(tripped).toEqual({ wrong: ['appealed', 'broken', 'untidy'], 'below:90': ['broken', 'rule'] });
  expect(said).toContain('  appealed: passed 1 of 2 cases\n  broken: compile-error\n');
});

it('changed lets a first marking and a repeat pass, and names a mark that fell and a new student', async () => {
  const { mark } = await sampleRuns();
  const failOn = 'changed';
  expect((await mark({ ann: 'right', bob: 'right' }, { failOn })).tripped).toEqual({});
  expect((await mark({ ann: 'right again', bob: 'right' }, { failOn, hints: false })).tripped).toEqual({});

  const { tripped, said } = await mark({ bob: 'only-lap', cy: 'right' }, { failOn });
  expect(tripped).toEqual({ changed: ['bob', 'cy'] });
  expect(said).toMatch(/\n {2}bob: mark 100 -> 50; .*\n {2}cy: added$/);
});

it('trips in a dry run for as long as the change is not stored', async () => {
  const { mark, client } = await sampleRuns();
  const options = { failOn: 'changed', dryRun: true };
  await mark({ ann: 'right', bob: 'untidy' }, { failOn: [] });

  expect((await mark({ ann: 'untidy' }, options)).tripped).toEqual({ changed: ['ann'] });
  expect((await mark({ ann: 'untidy' }, options)).tripped).toEqual({ changed: ['ann'] });
  expect((await client.marks('exam'))[0].mark).toBe(100);
});

it('does not let a change slip through because an earlier marking was stopped after storing it', async () => {
  const { mark, data } = await sampleRuns();
  const { editJson, readJson } = await fakeClass(data);
  await mark({ ann: 'right' }, { failOn: [] });
  const { lastMark } = await readJson(recordKey('ann'));
  await mark({ ann: 'only-lap' }, { failOn: [] });
  // The last step of a marking stores what it printed.
  await editJson(recordKey('ann'), (record) => Object.assign(record, { lastMark }));

  expect((await mark({ ann: 'only-lap' }, { failOn: 'changed' })).said).toContain('ann: mark 100 -> 50');
});

it('lets no student without a mark through any gate', async () => {
  const { mark } = await sampleRuns();
  const runner = fakeRunner((program) => {
    if (program.includes('unlucky')) throw new Error('The machine is out of memory.');
  });
  const { tripped } = await mark({ ann: 'right', bob: 'right unlucky' }, { runner, failOn: 'wrong,changed,below:0' });

  expect(tripped).toEqual({ wrong: ['bob'], changed: ['bob'], 'below:0': ['bob'] });
});

it('gates a self-check, and opens no store for it', async () => {
  const { mark, data } = await sampleRuns();
  const options = { run: undefined, failOn: 'wrong,below:90' };

  expect((await mark(oneFile('right'), options)).tripped).toEqual({});
  expect((await mark(oneFile('untidy'), options)).tripped).toEqual({ wrong: ['boggle.c'] });
  expect(existsSync(data)).toBe(false);
});

it('gates only the one student whose file is put into a run, and gives no hidden case away', async () => {
  const { mark } = await sampleRuns();
  await mark({ ann: 'right', bob: 'broken' }, { failOn: [] });
  const options = { student: 'ann', hideCases: true, failOn: 'changed,below:60' };

  expect((await mark(oneFile('right'), options)).tripped).toEqual({});
  const { tripped, said } = await mark(oneFile('only-lap'), options);
  expect(tripped).toEqual({ changed: ['ann'], 'below:60': ['ann'] });
  expect(said).not.toMatch(/ACTOR|cases\.two/);
});

it.each([
  [{ failOn: 'below:101' }, /nobody could pass/],
  [{ failOn: 'changed', run: undefined }, /self-check has no earlier mark/],
  [{ failOn: 'lower' }, /not "lower"/],
])('refuses %j before it runs any program', async (options, message) => {
  const { mark } = await sampleRuns();
  const runner = fakeRunner();
  await expect(mark(oneFile('right'), { runner, ...options })).rejects.toThrow(message);
  expect(runner.ran).toEqual([]);
});
