// The programs here are simulated: each says how many seconds it needs on a case, and nothing is run.
import { expect, it } from 'vitest';
import { limitsWith } from '../../../assignment/limits.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { defaultSettings } from '../../../assignment/settings.ts';
import { seededRandom } from '../../../engine/index.ts';
import { runUnlessEndless } from '../../../marking/endless/run-unless-endless.ts';
import { smallCase } from '../exam.ts';

const FOR_EVER = Number.POSITIVE_INFINITY;
const COUNT = 20;

/** Each is larger than the one before. */
const inOrderOfSize = Array.from({ length: COUNT }, (_, index) =>
  smallCase(String(index), 'bsPL IhAm rceD nOTf', `LAP${' IS'.repeat(index)}`),
);

const java = resolveCourse({ program: { language: 'java' } });
const solving = resolveCourse({ task: 'solve', game: { dictionary: 'dictionary.txt' } });

interface Simulated {
  needs(index: number): number;
  /** What it has printed after so many seconds, where it has not ended. */
  printsBy?(seconds: number): string;
}

async function simulate({ needs, printsBy = () => 'so far\n' }: Simulated, given = {}, cases = inOrderOfSize) {
  const settings = { ...defaultSettings, scheme: 'skills', limits: limitsWith({}, given.course), ...given };
  let seconds = 0;
  let calls = 0;
  async function run(some, { cpuSeconds }) {
    calls++;
    const attempts = some.map((testCase) => {
      const needed = needs(Number(testCase.name));
      seconds += Math.min(needed, cpuSeconds);
      if (needed < cpuSeconds)
        return [testCase, { printed: Buffer.from('all\n'), ending: { kind: 'exited', code: 0 } }];
      return [testCase, { printed: Buffer.from(printsBy(cpuSeconds)), ending: { kind: 'timeout' } }];
    });
    return new Map(attempts);
  }
  const attempts = await runUnlessEndless(run, { cases, settings });
  expect([...attempts.keys()]).toEqual(cases);
  const where = (holds) => [...attempts].flatMap(([{ name }, { ending }]) => (holds(ending) ? Number(name) : []));
  return {
    seconds,
    calls,
    ended: where(({ kind }) => kind === 'exited'),
    stoppedEarly: where(({ stoppedEarly }) => stoppedEarly),
    printed: [...attempts.values()].map(({ printed }) => String(printed)),
  };
}

const from = (first: number, last = COUNT - 1) => Array.from({ length: last - first + 1 }, (_, step) => first + step);
const endless = { needs: () => FOR_EVER };

it('runs a usual program once on each case, in one call', async () => {
  expect(await simulate({ needs: () => 0.001 })).toMatchObject({ calls: 1, ended: from(0) });
});

it('gives an endless program its whole time on the smallest and the largest case, and keeps what it printed', async () => {
  const { seconds, stoppedEarly, printed } = await simulate(endless, {}, inOrderOfSize.toReversed());
  expect(seconds).toBeCloseTo(2 * 2 + COUNT * 0.05);
  expect(stoppedEarly.toReversed()).toEqual(from(1, 18));
  expect(printed).toEqual(Array(COUNT).fill('so far\n'));
});

it.each([
  ['the first case', [0], []],
  ['two cases', [3, 7], []],
  ['the first five cases', from(0, 4), [1, 2, 3]],
  ['all cases but one', from(0).filter((index) => index !== 9), from(1, 18).filter((index) => index !== 9)],
])('keeps every other result of a program that hangs on %s', async (_, hangs, stoppedEarly) => {
  const ended = from(0).filter((index) => !hangs.includes(index));
  const needs = (index) => (hangs.includes(index) ? FOR_EVER : 0.001);
  expect(await simulate({ needs })).toMatchObject({ ended, stoppedEarly });
});

it.each([
  ['is slow on every case', () => 1.9, from(0)],
  ['is slower the larger the case', (index) => 0.3 * (index + 1), from(0, 5)],
  ['hangs on the first cases, and is slow on the rest', (index) => (index < 5 ? FOR_EVER : 1), from(5)],
])('takes no case from a program that %s', async (_, needs, ended) => {
  expect(await simulate({ needs })).toMatchObject({ ended, stoppedEarly: [] });
});

it('keeps all the output of a program that is slow to print, and then hangs', async () => {
  const printsBy = (seconds) => (seconds > 1 ? 'board\nwords\n' : 'board\n');
  expect((await simulate({ ...endless, printsBy })).printed).toEqual(Array(COUNT).fill('board\nwords\n'));
});

it('takes a prompt that is printed over and over for no progress', async () => {
  const printsBy = (seconds) => 'Enter a word:\n'.repeat(Math.ceil(seconds));
  expect((await simulate({ ...endless, printsBy })).stoppedEarly).toEqual(from(1, 18));
});

it('leaves a runtime time to start, even where the limit is low', async () => {
  const needs = (index) => ([0, 5, 19].includes(index) ? FOR_EVER : 0.9);
  for (const cpuSeconds of [2, 10]) {
    const { ended } = await simulate({ needs }, { course: java, limits: limitsWith({ cpuSeconds }, java) });
    expect(ended).toEqual([...from(1, 4), ...from(6, 18)]);
  }
  expect((await simulate(endless, { course: java })).seconds).toBeCloseTo(2 * 10 + COUNT * 1.25);
});

it('runs a solver that finishes its smallest board once on each, however slow it is', async () => {
  expect(await simulate({ needs: () => 3 }, { course: solving })).toMatchObject({ seconds: COUNT * 3, ended: from(0) });
});

it('takes no board from a solver that finishes any of them quickly', async () => {
  const needs = (index) => ({ 4: 0.5, 9: 8 })[index] ?? FOR_EVER;
  expect(await simulate({ needs }, { course: solving })).toMatchObject({ ended: [4, 9], stoppedEarly: [] });
});

it('stops a solver early that finishes no board', async () => {
  expect((await simulate(endless, { course: solving })).stoppedEarly).toEqual(from(1, 18));
});

it.each([
  ['scheme: cases', { scheme: 'cases' }],
  ['no scheme', { scheme: undefined }],
  ['stopEndless: false', { stopEndless: false }],
])('gives every case its whole time under %s', async (_, settings) => {
  expect(await simulate(endless, settings)).toMatchObject({ calls: 1, seconds: COUNT * 2, stoppedEarly: [] });
});

it('never loses a case without saying so, whatever a program needs on each', async () => {
  const random = seededRandom(1);
  for (let round = 0; round < 200; round++) {
    const needed = from(0).map(() => [0.001, 1, FOR_EVER][Math.floor(random() * 3)]);
    const { ended, stoppedEarly } = await simulate({ needs: (index) => needed[index] });
    const lost = from(0).filter((index) => needed[index] < 2 && !ended.includes(index));
    expect(stoppedEarly).toEqual(expect.arrayContaining(lost));
    expect(lost.filter((index) => needed[index] === 0.001)).toEqual([]);
  }
});
