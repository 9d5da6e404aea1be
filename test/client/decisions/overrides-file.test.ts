import { describe, expect, it } from 'vitest';
import { recordKey, twoCases } from '../marks/fake-class.ts';
import { markedClass, withLines } from './deciding.ts';

const LINES = 'ann,60,,,,First\nann,,late,,,Ill';

async function classWith(lines: string, isOfAnEarlierRelease: boolean) {
  const exam = await markedClass(withLines(lines));
  if (isOfAnEarlierRelease) {
    await exam.editJson(recordKey('ann'), (record) =>
      Object.assign(record, { history: undefined, lastFile: undefined }),
    );
  }
  return exam;
}

describe.each([
  ['this release', false],
  ['an earlier release', true],
])('in a record that %s stored', (_, isEarlier) => {
  it.each([
    [{ mark: 75 }, 75],
    [{ adjust: 5 }, 65],
    [{ mark: 'none' }, 50],
  ])('an unchanged line never undoes %j, however the file is saved', async (decision, mark) => {
    const { decide, markAgain } = await classWith(LINES, isEarlier);
    await decide('ann', decision);
    const resaved = '\uFEFFreason;student;waive;mark\r\nIll;ANN;late;\r\n"First";ann;;60,0\r\n';
    const otherLines = ['ann,60,,,,First\nann,,struct,,,Other', 'ann,60,,,,First'].map((each) => withLines(each));
    for (const file of [withLines(LINES), { cases: twoCases({ 'overrides.csv': resaved }) }, ...otherLines]) {
      const { marks, said } = await markAgain(file);
      expect(marks.ann).toBe(mark);
      expect(said).toContain('No mark changed.');
      expect(said).toMatch(/overrides.csv:\d: the line for ann gives way to a later decision, ".*" by Kim/);
    }
    await markAgain({});
    await markAgain(withLines('bob,1,,,,Other'));
    expect((await markAgain(withLines(LINES))).marks.ann).toBe(mark);
  });

  it('an unchanged none withdraws no later decision, and a changed one does', async () => {
    const { decide, markAgain } = await classWith('ann,none,,,,', isEarlier);
    await decide('ann', { mark: 75 });
    for (const _time of [1, 2]) {
      expect(await markAgain()).toMatchObject({ marks: { ann: 75 }, said: expect.stringContaining('gives way') });
    }
    expect((await markAgain(withLines('ann,none,,,,Really'))).marks.ann).toBe(50);
  });

  it.each([
    ['ann,65,,,,First', 65, 'mark 65'],
    ['ann,60,,,,Seen again', 60, 'mark 60'],
    ['ann,,,+5,,Neat', 55, 'adjust +5'],
    ['ann,none,,,,', 50, 'withdrew mark 75'],
  ])('the changed line %s replaces a decision, and mark says so once', async (line, mark, what) => {
    const { decide, markAgain, client } = await classWith('ann,60,,,,First', isEarlier);
    await decide('ann', { mark: 75 });
    const { marks, said } = await markAgain(withLines(line));
    expect(marks.ann).toBe(mark);
    expect(said).toContain(`ann: "${what}" in overrides.csv replaces the decision "mark 75" by Kim`);
    expect((await markAgain(withLines(line))).said).not.toMatch(/replaces|gives way/);
    expect((await client.history('exam'))[0]).toMatchObject({
      by: 'overrides.csv',
      what,
      markBefore: 75,
      markAfter: mark,
    });
  });
});

it('a first none withdraws a decision', async () => {
  const { decide, markAgain } = await markedClass();
  await decide('ann', { mark: 75 });
  expect((await markAgain(withLines('ann,none,,,,'))).marks.ann).toBe(50);
});

it("the file's adjustments and a person's add up, and one that is copied into the file counts once", async () => {
  const { decide, markAgain } = await markedClass(withLines('ann,,,+5,,Neat'));
  await decide('ann', { adjust: 10 });
  expect((await markAgain()).marks.ann).toBe(65);
  expect((await markAgain(withLines('ann,,,+7,,Neat'))).marks.ann).toBe(67);
  expect((await markAgain(withLines('ann,,,+7,,Neat\nann,,,10,,Upheld'))).marks.ann).toBe(67);
});

it("the file's change is in the history from the first marking, and stays undone", async () => {
  const { client, undo, markAgain } = await markedClass(withLines('ann,60,,,,First'));
  const history = await client.history('exam');
  expect(history).toMatchObject([
    { student: 'ann', by: 'overrides.csv', what: 'mark 60', reason: 'First', markBefore: 50, markAfter: 60 },
  ]);
  await undo(history[0]);
  expect(await markAgain()).toMatchObject({ marks: { ann: 50 }, said: expect.stringContaining('"undid mark 60"') });
  expect(await client.history('exam')).toHaveLength(2);
});

it('a line applies again once the decision that overruled it is undone', async () => {
  const { decide, undo, markAgain } = await markedClass(withLines(LINES));
  const decided = await decide('ann', { mark: 75 });
  await markAgain();
  await undo(decided);
  const { marks, said } = await markAgain();
  expect([marks.ann, said.includes('gives way')]).toEqual([60, false]);
});

it('mark does not take a decision for an override that the file no longer lists', async () => {
  const { decide, markAgain } = await markedClass();
  await decide('ann', { mark: 75 });
  expect((await markAgain(withLines('bob,1,,,,Other'))).said).not.toContain('no longer lists');
});

it('a dry run says what a changed line would replace, and stores nothing', async () => {
  const { decide, markAgain, marks } = await markedClass();
  await decide('ann', { mark: 75 });
  expect((await markAgain({ ...withLines(LINES), dryRun: true })).said).toContain('replaces the decision');
  expect((await marks()).ann).toBe(75);
});

it('a reason of two lines is unchanged by other line ends, or by another form of its accents', async () => {
  const { decide, markAgain } = await markedClass(withLines('ann,60,,,,"Jos\u00e9 said\nso"'));
  await decide('ann', { mark: 75 });
  expect((await markAgain(withLines('ann,60,,,,"Jos\u00e9 said\r\nso"\r\n'))).marks.ann).toBe(75);
  expect((await markAgain(withLines('ann,60,,,,"Jose\u0301 said\nso"'))).marks.ann).toBe(75);
});
