import { describe, expect, it } from 'vitest';
import { folderOf } from '../../support/command.ts';
import { fakeClass, recordKey, twoCases } from './fake-class.ts';

const HEADER = 'student,mark,waive,adjust,deadline,reason\n';
const withLines = (lines: string, settings = {}) => ({
  cases: twoCases({ 'overrides.csv': HEADER + lines, 'marking.json': JSON.stringify(settings) }),
});
const reasonsOf = ({ students }) => students[0].review.map(({ reason }) => reason);

describe('an adjustment', () => {
  it('comes after lateness, and is made once however often the file is read', async () => {
    const { mark, readJson } = await fakeClass();
    const options = { ...withLines('ann,,,-20,,Copied\nann,,,+5,,Neat', { latePenalty: 50 }), late: true };
    expect((await mark({ ann: 'right' }, options)).marks).toEqual({ ann: 35 });
    const record = await readJson(recordKey('ann'));
    expect((await mark({ ann: 'right' }, options)).said).toContain('No mark changed.');
    expect(await readJson(recordKey('ann'))).toEqual(record);
  });

  it('keeps the mark between 0 and 100', async () => {
    const { mark } = await fakeClass();
    const adjusted = withLines('ann,,,+20,,Why\nbob,,,-60,,Why');
    const { marks, students } = await mark({ ann: 'untidy', bob: 'only-lap' }, adjusted);
    expect(marks).toEqual({ ann: 100, bob: 0 });
    expect(students[0].parts.at(-1)).toEqual({ id: 'adjust', points: 10, reason: 'Why (the mark stops at 100)' });
  });
});

describe("a student's own deadline", () => {
  const settings = { deadline: '2027-01-15T17:00:00-05:00', latePenalty: 100 };
  const blackboard = () => folderOf({ 'Exam_ann_attempt_2027-01-20-12-00-00_boggle.c': 'right' });
  const until = (deadline: string) => withLines(`ann,,,,${deadline},Ill`, settings);

  it.each([
    ['2027-01-20T12:00:00-05:00', 100],
    ['2027-01-20T11:59:59-05:00', 0],
    ['2027-01-20T17:00:00Z', 100],
    ['2027-01-20T16:59:59Z', 0],
  ])("of %s gives work of noon, on the clock of the run's deadline, a mark of %d", async (deadline, mark) => {
    const { markDownload } = await fakeClass();
    expect((await markDownload(blackboard(), until(deadline))).marks).toEqual({ ann: mark });
  });

  it('outweighs --late where the time is known', async () => {
    const { markDownload } = await fakeClass();
    const { students, said } = await markDownload(blackboard(), { ...until('2027-01-21T12:00Z'), late: true });
    expect(students).toMatchObject([{ late: false, mark: 100 }]);
    expect(said).not.toContain('STILL LATE');
  });

  it('cannot clear a late file that was put in by hand, whose time is unknown', async () => {
    const { mark, markDownload } = await fakeClass();
    await markDownload(blackboard(), until('2027-01-21T12:00Z'));
    const { marks, said } = await mark({ ann: 'right again' }, { ...until('2027-01-21T12:00Z'), late: true });
    expect(marks).toEqual({ ann: 0 });
    expect(said).toContain('STILL LATE: ann');
  });

  it.each([
    ['ann_LATE_1_10_boggle.c', 0, 'STILL LATE: ann. If the work met that deadline, waive "late"'],
    ['ann_1_10_boggle.c', 100, 'counts as on time: ann'],
  ])('says that it cannot be held against %s', async (file, mark, warning) => {
    const { markDownload } = await fakeClass();
    const { marks, said } = await markDownload(folderOf({ [file]: 'right' }), until('2027-01-21T12:00Z'));
    expect(marks).toEqual({ ann: mark });
    expect(said).toContain(warning);
  });
});

describe('an override that predates the program', () => {
  const appeal = (reason = 'Upheld') => withLines(`ann,75,,,,${reason}`);

  async function resubmitted() {
    const exam = await fakeClass();
    expect(reasonsOf(await exam.mark({ ann: 'only-lap' }, appeal()))).toEqual([]);
    return { ...exam, second: await exam.mark({ ann: 'right' }, appeal()) };
  }

  it('still applies, and is flagged for as long as its line stays the same', async () => {
    const { second, mark } = await resubmitted();
    expect(second.students).toMatchObject([
      { mark: 75, earned: 100, review: [{ reason: 'stale-override', message: expect.stringContaining('mark 75') }] },
    ]);
    expect(second.said).toContain('stale-override (an override predates the program): ann');
    expect(reasonsOf(await mark({ ann: 'right' }, appeal()))).toEqual(['stale-override']);
    expect(reasonsOf(await mark({ ann: 'right again' }))).toEqual(['stale-override']);
  });

  it('is confirmed by a change to its line', async () => {
    const { mark } = await resubmitted();
    expect(reasonsOf(await mark({ ann: 'right' }, appeal('Seen again')))).toEqual([]);
    expect(reasonsOf(await mark({ ann: 'right again' }, appeal('Seen again')))).toEqual(['stale-override']);
  });

  it('is current again once its own program is back', async () => {
    const { mark } = await resubmitted();
    expect(reasonsOf(await mark({ ann: 'only-lap' }, appeal()))).toEqual([]);
  });

  it('is flagged when only a header changes, or a program comes where there was none', async () => {
    const { markDownload } = await fakeClass();
    const withHeader = (text: string) => folderOf({ 'ann/boggle.c': 'right \n#include "a.h"\n', 'ann/a.h': text });
    await markDownload(folderOf({ 'ann/exam.pdf': 'x', 'bob/boggle.c': 'right' }), appeal());
    expect(reasonsOf(await markDownload(withHeader('one'), appeal()))).toEqual(['stale-override']);
    expect(reasonsOf(await markDownload(withHeader('one'), appeal('Seen')))).toEqual([]);
    expect(reasonsOf(await markDownload(withHeader('two'), appeal('Seen')))).toEqual(['stale-override']);
  });

  it.each([
    ['ann,,,-20,,Why', 'right again', ['stale-override']],
    ['ann,,struct,,,Why', 'right with another struct', ['stale-override']],
    ['ann,,struct,,,Why', 'right again', []],
    ['ann,,late,,,Why', 'right again', []],
    ['ann,,,,2027-01-21T12:00Z,Why', 'right again', []],
  ])('is flagged only if it bears on the program: %s, then "%s"', async (line, program, reasons) => {
    const { mark } = await fakeClass();
    await mark({ ann: 'right struct' }, withLines(line));
    expect(reasonsOf(await mark({ ann: program }, withLines(line)))).toEqual(reasons);
  });

  it('is not assumed of a new line that comes with a new program, which draws a warning', async () => {
    const { mark } = await fakeClass();
    await mark({ ann: 'only-lap' });
    const second = await mark({ ann: 'right' }, appeal());
    expect(reasonsOf(second)).toEqual([]);
    expect(second.said).toContain('ann: the program has just changed, and the override is taken to be for the new one');
  });
});

it("says that a file was replaced by hand, from when it differs until the system's next attempt", async () => {
  const { mark, markDownload } = await fakeClass();
  const isReplaced = ({ students }) => students[0].replacedByHand;
  const first = folderOf({ 'ann_1_10_boggle.c': 'only-lap' });
  expect(isReplaced(await markDownload(first))).toBe(false);
  expect(isReplaced(await mark({ ann: 'only-lap' }))).toBe(false);
  expect((await mark({ ann: 'right' })).said).toContain('1 program replaced by hand: ann');
  expect(isReplaced(await mark({ ann: 'right' }))).toBe(true);
  expect(isReplaced(await markDownload(first))).toBe(true);
  expect(isReplaced(await markDownload(folderOf({ 'ann_1_11_boggle.c': 'untidy' })))).toBe(false);
});
