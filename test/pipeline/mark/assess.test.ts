import { expect, it } from 'vitest';
import { workOutMark } from '../../../marking/marks/work-out-marks.ts';
import { assess } from '../../../pipeline/mark/assess.ts';
import { buildDigest } from '../../../pipeline/mark/stored/digests.ts';
import { prepareExam } from '../../../pipeline/mark/stored/exams.ts';
import { fakeClass, twoCases } from '../../client/marks/fake-class.ts';
import { recordOf, runOf, sourceOf, workOf } from '../../marking/marks/records.ts';
import { board } from '../../support/exam.ts';
import { fakeRunner } from '../../support/fake-runner.ts';

it('checks a rule only once it is switched on, and runs no case for that', async () => {
  const { mark } = await fakeClass();
  async function markUnder(rules: string[]) {
    const runner = fakeRunner();
    const cases = twoCases({ 'marking.json': JSON.stringify({ rules }) });
    const { marks, ran } = await mark({ ann: 'right struct' }, { runner, cases });
    return { mark: marks.ann, runs: ran.length, checked: runner.checked };
  }
  expect(await markUnder([])).toEqual({ mark: 100, runs: 2, checked: [] });
  expect(await markUnder(['dynamic-allocation'])).toEqual({ mark: 100, runs: 0, checked: ['dynamic-allocation'] });
  expect(await markUnder(['dynamic-allocation', 'struct'])).toEqual({ mark: 0, runs: 0, checked: ['struct'] });
  expect(await markUnder([])).toEqual({ mark: 100, runs: 0, checked: [] });
  expect(await markUnder(['struct'])).toEqual({ mark: 0, runs: 0, checked: [] });
});

const withHeaders = (...headers: ReturnType<typeof sourceOf>[]) => ({ source: { ...sourceOf('broken'), headers } });

it('builds again when a header is added, changed or renamed, and not for an empty list of them', () => {
  const digestWith = (...headers) => buildDigest(workOf('ann', withHeaders(...headers)), runOf(1));
  expect(digestWith()).toBe(buildDigest(workOf('ann', { source: sourceOf('broken') }), runOf(1)));
  const others = [sourceOf('a', 'a.h'), sourceOf('b', 'a.h'), sourceOf('a', 'b.h')].map((each) => digestWith(each));
  expect(new Set([digestWith(), ...others]).size).toBe(4);
});

it('gives the compiler each header that can be a file, and never one in place of the program', async () => {
  const run = { ...runOf(1), cases: [{ name: 'c0', digest: 'd', board, words: 'lap\n', report: '' }] };
  const headers = ['boggle.h', 'boggle.c', '..', 'a/b.h', `${'x'.repeat(300)}.h`].map((name) => sourceOf('head', name));
  const given: unknown[] = [];
  const runner = fakeRunner();
  runner.compile = async (files) => {
    given.push(...Object.entries(files).map(([name, bytes]) => `${name}: ${bytes}`));
    return { ok: false, log: '' };
  };
  const stored = recordOf('ann', [], withHeaders(...headers));
  const { record } = await assess(stored, new Map(), prepareExam(run), async () => runner);
  expect(given).toEqual(['boggle.h: head', 'boggle.c: broken']);
  expect(workOutMark('ann', record, run).program?.headers?.[0]).toEqual({ file: 'boggle.h', source: 'head' });
});
