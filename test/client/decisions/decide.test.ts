import { describe, expect, it } from 'vitest';
import { originals } from '../../marking/similar/classes.ts';
import { folderOf } from '../../support/command.ts';
import { fakeRunner } from '../../support/fake-runner.ts';
import { sampleRuns } from '../gates/sample-runs.ts';
import { gate, recordKey, twoCases } from '../marks/fake-class.ts';
import { markedClass, personAt, programs, withLines } from './deciding.ts';

describe('a decision', () => {
  it.each([
    [[{ mark: '66,5' }], 66.5],
    [[{ adjust: '−20' }], 30],
    [[{ adjust: 5 }, { adjust: '+10' }], 65],
    [[{ adjust: 5 }, { adjust: 5, reason: 'Another' }], 60],
    [[{ adjust: 5 }, { mark: 70 }], 70],
    [[{ mark: 70 }, { mark: 0 }], 0],
    [[{ mark: 70 }, { adjust: 5 }], 75],
    [[{ mark: 98 }, { adjust: 5 }], 100],
    [[{ adjust: 5 }, { mark: 70 }, { mark: 'none' }], 50],
  ])('of %j takes a mark of 50 to %d', async (decisions, mark) => {
    const { decide, marks } = await markedClass();
    for (const decision of decisions) expect((await decide('ann', decision)).conflicts).toEqual([]);
    expect(await marks()).toEqual({ ann: mark, bob: 90, cy: 100 });
  });

  it('waives a rule or lateness, and gives a student their own deadline', async () => {
    const { markDownload, decide, look } = await markedClass();
    const download = folderOf({ 'Exam_dee_attempt_2027-01-20-12-00-00_boggle.c': 'right struct' });
    await markDownload(download, withLines('', { deadline: '2027-01-15T17:00:00Z', latePenalty: 40 }));
    expect((await decide('dee', { waive: 'struct' })).changed).toMatchObject([{ markBefore: 0, markAfter: 60 }]);
    await decide('dee', { deadline: '2027-01-21T00:00Z' });
    expect(await look('dee')).toMatchObject({ mark: 100, late: false });
    await decide('dee', { deadline: '2027-01-19T00:00Z' });
    expect(await look('dee')).toMatchObject({ mark: 60, late: true });
    await decide('dee', { waive: 'late' });
    expect(await look('dee')).toMatchObject({ mark: 100, late: true });
  });

  it('that cannot be read is refused, and stores nothing for anybody', async () => {
    const { decide, client, seen } = await markedClass();
    const faults = [
      [{ adjust: '-20%' }, 'A percentage could be'],
      [{ mark: 101 }, 'The mark must be a number from 0 to 100, not "101".'],
      [{ mark: Number.NaN }, 'The mark must be a number'],
      [{ mark: 70, adjust: 5 }, 'a mark or an adjustment, not both'],
      [{ waive: 'goto' }, 'Cannot waive "goto"'],
      [{ deadline: '2027-01-22 17:00' }, 'with its offset from UTC'],
      [{ mark: 70, reason: ' ' }, 'Give a reason'],
      [{ mark: 'none', reason: '' }, 'Give a reason'],
      [{ mark: 70, reason: 'x'.repeat(2001) }, 'may have 2000'],
      [{}, 'Give a mark, an adjustment'],
      [{ mark: 70, by: ' ' }, 'Give your name'],
      [{ mark: 70, by: 'Overrides.csv' }, 'Give your name'],
    ] as const;
    for (const [decision, message] of faults) {
      const refusal = { code: 'bad-input', message: expect.stringContaining(message) };
      await expect(decide('ann', decision)).rejects.toMatchObject(refusal);
    }
    const students = [...(await seen('ann')), { student: 'nobody', revision: '' }];
    await expect(decide('ann', { mark: 70, students })).rejects.toMatchObject({ code: 'not-found' });
    await expect(client.history('other')).rejects.toMatchObject({ code: 'not-found' });
    expect(await client.history('exam')).toEqual([]);
  });

  it('is kept with who made it and when, and the student is told only why', async () => {
    const { decide, client, undo } = await markedClass();
    const start = Date.now();
    const decided = await decide(['ann', 'bob'], { adjust: 5, reason: '<b>José</b>', by: 'Kim 李' });
    await undo(decided, 'bob');
    const made = { id: decided.id, by: 'Kim 李', what: 'adjust +5', reason: '<b>José</b>' };
    const history = await client.history('exam');
    expect(history).toMatchObject([
      { student: 'bob', by: 'Kim', what: 'undid adjust +5', markBefore: 95, markAfter: 90, canBeUndone: false },
      { ...made, student: 'ann', markBefore: 50, markAfter: 55, isUndone: false, canBeUndone: true },
      { ...made, student: 'bob', markBefore: 90, markAfter: 95, isUndone: true, canBeUndone: false },
    ]);
    for (const { at } of history) expect(Date.parse(at)).toBeGreaterThanOrEqual(start);
    // Every page and file for a student is drawn from this.
    const shown = JSON.stringify(await client.marksInDetail('exam'));
    expect(shown).toContain('José');
    expect(shown).not.toContain('Kim');
  });

  it('is seen by query and diff, and is no change of the next marking', async () => {
    const { decide, client, mark, markAgain } = await markedClass();
    await mark(programs, { run: 'before' });
    const sql = "SELECT mark FROM students WHERE run = 'exam' AND student = 'ann'";
    expect(await client.query(sql)).toEqual([{ mark: 50 }]);
    await decide('ann', { mark: 70 });
    expect(await client.query(sql)).toEqual([{ mark: 70 }]);
    expect(JSON.stringify(await client.diff('before', 'exam'))).toMatch(/ann.*50.*70/);
    expect(await markAgain()).toMatchObject({ ran: [], said: expect.stringContaining('No mark changed.') });
  });

  it('does not trip --fail-on changed, where a line that replaces it does', async () => {
    const { mark, client } = await sampleRuns();
    await mark(programs, { failOn: 'changed' });
    await personAt(client).decide('ann', { mark: 70 });
    expect((await mark(programs, { failOn: 'changed' })).tripped).toEqual({});
    const { tripped } = await mark(programs, { ...withLines('ann,50,,,,No'), failOn: 'changed' });
    expect(tripped).toEqual({ changed: ['ann'] });
  });

  it('does not hide from the next marking what a stopped one changed', async () => {
    const { decide, editJson, markAgain } = await markedClass();
    await editJson(recordKey('ann'), ({ lastMark }) => Object.assign(lastMark, { mark: 20, earned: 20 }));
    await decide('ann', { adjust: 5 });
    expect((await markAgain()).said).toContain('ann: 20 -> 55');
  });

  it.each([
    [{ adjust: -20 }, { adjust: -20, reason: 'Still so' }, 80, []],
    [{ adjust: -20 }, { adjust: 5 }, 85, ['stale-override']],
    [{ adjust: -20 }, { checked: true }, 80, []],
    [{ mark: 60 }, { mark: 60 }, 60, []],
    [{ mark: 60 }, { adjust: 5 }, 65, []],
  ])('on the stale %j, of %j, gives %d', async (stale, decision, mark, review) => {
    const exam = await markedClass();
    await exam.decide('ann', stale);
    await exam.mark({ ann: 'right again' });
    expect(await exam.reasons('ann')).toEqual(['stale-override']);
    const decided = await exam.decide('ann', decision);
    expect([(await exam.look('ann')).mark, await exam.reasons('ann')]).toEqual([mark, review]);
    await exam.undo(decided);
    expect(await exam.reasons('ann')).toEqual(['stale-override']);
  });
});

describe('checking a student', () => {
  it('takes them off the list of every marking until their program changes, and leaves the mark free', async () => {
    const { decide, reasons, mark, undo } = await markedClass({}, { ann: 'broken' });
    expect(await reasons('ann')).toEqual(['low']);
    await undo(await decide('ann', { checked: true, reason: undefined }));
    expect(await reasons('ann')).toEqual(['low']);
    await decide('ann', { checked: true, reason: undefined });
    expect((await mark({ ann: 'broken' })).students).toMatchObject([{ review: [], overrides: [] }]);
    await mark({ ann: 'broken again' });
    expect(await reasons('ann')).toEqual(['low']);
  });

  it('covers the similar programs that there then were, and no other', async () => {
    const sources = Object.values(originals).map((source) => `right \n${source}`);
    const others = Object.fromEntries(sources.map((source, index) => [`other-${index}`, source]));
    const { decide, reasons, look, mark } = await markedClass({}, { ...others, ann: sources[0] });
    expect(await reasons('ann')).toContain('similar');
    await decide('ann', { checked: true });
    expect(await look('ann')).toMatchObject({ review: [], similar: [{ student: 'other-0' }] });
    expect(await reasons('other-0')).toContain('similar');
    await mark({ bob: sources[0] });
    expect(await reasons('ann')).toEqual(['similar']);
  });

  it('is refused if a reason has come since they were looked at, which holds up no other decision', async () => {
    const sources = Object.values(originals).map((source) => `right \n${source}`);
    const others = Object.fromEntries(sources.map((source, index) => [`other-${index}`, source]));
    const { decide, seen, reasons, mark } = await markedClass({}, { ...others, ann: sources[0] });
    const students = await seen('ann');
    await mark({ bob: sources[0] });
    const { conflicts } = await decide([], { students, checked: true });
    expect(conflicts).toEqual([{ student: 'ann', message: expect.stringContaining('reasons to review') }]);
    expect(await reasons('ann')).toContain('similar');
    expect((await decide([], { students, adjust: -5 })).conflicts).toEqual([]);
  });

  it('does not cover a file that was handed in after they were looked at', async () => {
    const { decide, seen, reasons, markDownload } = await markedClass({}, { ann: 'broken' });
    const students = await seen('ann');
    await markDownload(folderOf({ 'ann/boggle.c': 'broken', 'ann/rest.rar': 'Rar!' }));
    expect(await reasons('ann')).toEqual(['low', 'unread-file']);
    await decide([], { students, checked: true });
    expect(await reasons('ann')).toContain('unread-file');
  });

  it('does not cover a reason that comes later', async () => {
    const { decide, reasons, mark } = await markedClass({}, { ann: 'right' });
    await decide('ann', { checked: true });
    await mark({ ann: 'right' }, withLines('ann,,,-100,,Copied'));
    expect(await reasons('ann')).toEqual(['low']);
  });
});

describe('an undo', () => {
  it('restores exactly what stood before', async () => {
    const { decide, undo, look } = await markedClass(withLines('ann,,,+5,,One\nann,,late,,,Two\nann,,,+1,,Three'));
    const before = await look('ann');
    for (const decision of [{ mark: 70 }, { mark: 'none' }, { adjust: 3, waive: 'late struct' }]) {
      await undo(await decide('ann', decision));
      expect(await look('ann')).toEqual(before);
    }
  });

  it('takes one adjustment out from among later changes', async () => {
    const { decide, undo, marks } = await markedClass();
    const first = await decide(['ann', 'bob'], { adjust: 5 });
    await decide('ann', { adjust: 2, waive: 'late', checked: true });
    expect((await undo(first)).conflicts).toEqual([]);
    expect(await marks()).toMatchObject({ ann: 52, bob: 90 });
  });

  it('is refused for the student on whom a later change rests, until that is undone', async () => {
    const { decide, undo, marks } = await markedClass();
    const first = await decide(['ann', 'bob'], { mark: 60 });
    const second = await decide('ann', { adjust: 5, by: 'Lee' });
    expect(await undo(first)).toMatchObject({
      changed: [{ student: 'bob' }],
      conflicts: [{ student: 'ann', message: expect.stringContaining('rests on it: "adjust +5" by Lee') }],
    });
    expect(await marks()).toMatchObject({ ann: 65, bob: 90 });
    await undo(second);
    expect(await undo(first)).toMatchObject({ changed: [{ student: 'ann', markAfter: 50 }], conflicts: [] });
  });

  it('does not bring back a withdrawn adjustment beside its reworded line', async () => {
    const { decide, undo, marks, markAgain } = await markedClass(withLines('ann,,,+5,,One'));
    const withdrawn = await decide('ann', { mark: 'none' });
    await markAgain(withLines('ann,,,+5,,One after all'));
    const { conflicts } = await undo(withdrawn);
    expect((await marks()).ann).toBe(55);
    expect(conflicts[0].message).toContain('rests on it: "adjust +5" by overrides.csv');
  });

  it('happens once, and cannot itself be undone', async () => {
    const { decide, undo, marks } = await markedClass();
    const decided = await decide('ann', { adjust: 5 });
    const undone = await undo(decided);
    expect((await undo(decided)).conflicts[0].message).toContain('undone already');
    expect((await undo(undone)).conflicts[0].message).toContain('Make the decision again');
    await expect(undo({ id: 'none' })).rejects.toMatchObject({ code: 'not-found' });
    expect((await marks()).ann).toBe(50);
  });

  it('brings back as stale an override that was for an earlier program', async () => {
    const { decide, undo, mark, look } = await markedClass();
    await decide('ann', { mark: 60 });
    const withdrawn = await decide('ann', { mark: 'none' });
    await mark({ ann: 'right again' });
    await undo(withdrawn);
    expect(await look('ann')).toMatchObject({ mark: 60, review: [{ reason: 'stale-override' }] });
  });

  it('is refused where an earlier release has replaced the overrides', async () => {
    const { decide, undo, editJson, marks } = await markedClass();
    const decided = await decide('ann', { mark: 60 });
    await editJson(recordKey('ann'), (record) => Object.assign(record, { overrides: [{ mark: 80, reason: 'Old' }] }));
    expect((await undo(decided)).conflicts[0].message).toContain('An earlier release');
    expect((await marks()).ann).toBe(80);
  });
});

describe('two people at once', () => {
  it('are told who changed what and when, for only the students concerned', async () => {
    const { decide, seen, marks } = await markedClass();
    const students = await seen('ann', 'bob');
    await decide('ann', { mark: 70, by: 'Lee' });
    const { changed, conflicts } = await decide([], { students, adjust: 5 });
    expect(changed).toMatchObject([{ student: 'bob' }]);
    expect(conflicts).toEqual([
      { student: 'ann', message: expect.stringMatching(/"mark 70" by Lee on \d{4}-\d\d-\d\d at \d\d:\d\d UTC/) },
    ]);
    expect(await marks()).toMatchObject({ ann: 70, bob: 95 });
  });

  it('or one form that is sent twice, adjust once', async () => {
    const { client, seen, marks, decide } = await markedClass();
    const options = { students: await seen('ann', 'ann'), adjust: 5, reason: 'Upheld', by: 'Kim' };
    const both = await Promise.all([client.decide('exam', options), client.decide('exam', options)]);
    expect(both.map(({ changed }) => changed.length).sort()).toEqual([0, 1]);
    for (const more of [{}, { checked: true }, { waive: 'late' }]) {
      expect((await decide('ann', { adjust: 5, ...more })).conflicts[0].message).toContain('stands already');
    }
    expect((await marks()).ann).toBe(55);
  });

  it.each([
    ['program', { ann: 'only-lap again' }, () => ({})],
    ['mark', { ann: 'only-lap' }, () => ({ cases: twoCases({ 'marking.json': '{ "weights": { "one": 3 } }' }) })],
  ])('cannot decide on a %s that a marking has replaced', async (_, students, options) => {
    const exam = await markedClass();
    const seen = await exam.seen('ann');
    await exam.mark(students, options());
    const { conflicts } = await exam.decide([], { students: seen, mark: 70 });
    expect(conflicts[0].message).toContain('A marking has changed the program or its mark');
  });

  it('are not disturbed by hints that arrive', async () => {
    const { seen, markAgain, decide, readJson } = await markedClass({ hints: false });
    const students = await seen('ann');
    await markAgain({});
    expect(await readJson(recordKey('ann'))).toHaveProperty('hints');
    expect((await decide([], { students, mark: 70 })).conflicts).toEqual([]);
  });

  it('keep both a decision and the results of a marking that was running', async () => {
    const { mark, client, marks } = await markedClass();
    const { wait, reached, open } = gate();
    const marking = mark({ ann: 'right again' }, { runner: fakeRunner(wait) });
    await reached;
    const decided = await personAt(client).decide('ann', { adjust: -10 });
    expect(decided.changed).toMatchObject([{ markBefore: null, markAfter: null }]);
    open();
    await marking;
    expect((await marks()).ann).toBe(90);
    expect(await client.history('exam')).toMatchObject([{ markAfter: 90 }]);
  });
});
