import { expect, it } from 'vitest';
import { isDoubtfulBuild, isDoubtfulTrial } from '../../../pipeline/mark/earlier-faults.ts';
import { fakeClass, recordKey } from '../../client/marks/fake-class.ts';
import { build, recordOf } from '../../marking/marks/records.ts';
import { fakeRunner } from '../../support/fake-runner.ts';

const diskFull =
  '/usr/bin/ld: final link failed: No space left on device\ncollect2: error: ld returned 1 exit status\n';
const failedWith = (log: string) => ({ ...build, compiled: false, log });

it.each([
  diskFull,
  "/tmp/ccAbc123.s: Fatal error: can't write 3 bytes to section .text of boggle.o: 'No space left on device'\n",
  'boggle.c:75:1: fatal error: error writing to /tmp/ccAbc123.s: Disk quota exceeded\ncompilation terminated.\n',
  'gcc: internal compiler error: File size limit exceeded signal terminated program as\n',
  'collect2: fatal error: ld terminated with signal 9 [Killed]\n',
  "gcc: fatal error: cannot execute 'as': vfork: Resource temporarily unavailable\n",
  '\ncc1: out of memory allocating 65536 bytes after a total of 561152 bytes\n',
  'The compiler took too long, and was stopped.\n',
  'The result is too large.\n',
  '',
])('doubts an earlier compile error whose log is %j', (log) => {
  expect(isDoubtfulBuild(failedWith(log))).toBe(true);
  expect(isDoubtfulBuild({ ...failedWith(log), runnerVersion: 1 })).toBe(false);
});

it.each([
  "boggle.c:2:11: error: expected expression before ';' token\n",
  'boggle.c:1:2: error: #error ld: No space left on device\n    1 | #error ld: No space left on device\n',
  "boggle.c:(.text+0xa): undefined reference to `nowhere'\ncollect2: error: ld returned 1 exit status\n",
])('trusts an earlier compile error whose log is %j', (log) => {
  expect(isDoubtfulBuild(failedWith(log))).toBe(false);
});

it.each([
  [{ kind: 'timeout' }, 'native', true],
  [{ kind: 'timeout' }, 'wasm', false],
  [{ kind: 'crash', detail: 'ended by SIGKILL' }, 'native', true],
  [{ kind: 'crash', detail: 'segmentation fault' }, 'native', false],
  [{ kind: 'output-limit' }, 'native', false],
] as const)('given the earlier ending %j from the %s runner, says %s to running it again', (ending, runner, again) => {
  expect(isDoubtfulTrial({ ...recordOf('ann', ['wrong']).trials[0]!, ending }, { runner, settings: {} })).toBe(again);
});

const segmentationFault = { kind: 'crash', detail: 'segmentation fault' } as const;

it.each([
  [segmentationFault, 1, 'skills', true],
  [segmentationFault, undefined, 'skills', true],
  [{ kind: 'timeout' }, 1, 'skills', true],
  [segmentationFault, 2, 'skills', false],
  [segmentationFault, 1, 'cases', false],
  [{ kind: 'timeout' }, 1, undefined, false],
  [{ kind: 'output-limit' }, 1, 'skills', false],
  [{ kind: 'exited', code: 0 }, 1, 'skills', false],
] as const)(
  'given %j from runner version %s under the scheme %s, says %s to running it again',
  (ending, runnerVersion, scheme, again) => {
    const trial = { ...recordOf('ann', ['wrong']).trials[0]!, ending, runnerVersion };
    expect(isDoubtfulTrial(trial, { runner: 'wasm', settings: { scheme } })).toBe(again);
  },
);

it('runs again, once, just what an earlier release may have stored through a fault of the machine', async () => {
  const { mark, editJson } = await fakeClass();
  const sound = fakeRunner();
  const faulty = {
    ...sound,
    async compile(files, flags) {
      return `${files['boggle.c']}` === 'right bob' ? { ok: false, log: diskFull } : sound.compile(files, flags);
    },
    async run(program, pairs, limits) {
      const [first, second] = await sound.run(program, pairs, limits);
      return [first, `${program}` === 'right ann' ? { ...second, ending: { kind: 'timeout' } } : second];
    },
  };
  const programs = { ann: 'right ann', bob: 'right bob', cy: 'only-lap' };
  expect((await mark(programs, { runner: faulty })).marks).toEqual({ ann: 50, bob: 0, cy: 50 });
  expect((await mark(programs)).ran).toEqual([]);

  for (const student of Object.keys(programs)) {
    await editJson(recordKey(student), (record) => {
      for (const result of [record.build, ...record.trials]) delete result.runnerVersion;
    });
  }
  expect(await mark(programs)).toMatchObject({
    marks: { ann: 100, bob: 100, cy: 50 },
    ran: ['right ann: ACTOR', 'right bob: ACTOR', 'right bob: LAP'],
  });
  expect((await mark(programs)).ran).toEqual([]);
});
