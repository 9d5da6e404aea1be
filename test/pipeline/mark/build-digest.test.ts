import { expect, it } from 'vitest';
import { defaultLimits, limitsWith } from '../../../assignment/limits.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { digestOf } from '../../../pipeline/digest.ts';
import { buildDigest } from '../../../pipeline/mark/stored/digests.ts';

const work = { source: { file: 'boggle.c', base64: 'eA==' } };
const settings = { flags: [], limits: defaultLimits };
const digestWith = (more = {}) => buildDigest(work, { formatVersion: 2, runner: 'native', settings, ...more });
const courseWith = (given = {}) => ({ settings: { ...settings, course: resolveCourse({ task: 'solve', ...given }) } });

it('is as released for the exam, with a starter program or with provided files that were never built', () => {
  const released = digestOf(JSON.stringify(['eA==', 'native', [], Object.entries(limitsWith({})).sort()]));
  expect(digestWith({ formatVersion: 1 })).toBe(released);
  expect(digestWith({ formatVersion: 1, provided: [{ file: 'start.c', source: 'int x;' }] })).toBe(released);
  expect(digestWith({ provided: [{ file: 'boggle.c', source: 'int x;' }] })).toBe(released);
});

it('changes with all that changes a build or its input', () => {
  const programs = [{ file: 'a.c' }, { main: 'a.c' }, { input: 'stdin' }, { boardFile: 'a' }, { sizeLine: true }];
  const runs = [
    {},
    courseWith(),
    courseWith({ task: 'both' }),
    courseWith({ game: { dictionary: 'other.txt' } }),
    ...programs.map((program) => courseWith({ program })),
    ...['CAT\nDOG\n', 'DOG\nCAT\n'].map((dictionary) => ({ ...courseWith(), dictionary })),
    ...['int x;', 'int y;'].map((source) => ({ provided: [{ file: 'a.h', source }] })),
    ...['eA==', 'eQ=='].map((base64) => ({ provided: [{ file: 'dice.txt', source: '', base64 }] })),
  ];
  expect(new Set(runs.map(digestWith)).size).toBe(runs.length);
});
