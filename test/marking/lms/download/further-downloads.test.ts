import { describe, expect, it } from 'vitest';
import { mergeDownload } from '../../../../marking/marks/merging/merge.ts';
import { recordOf, sourceOf } from '../../marks/records.ts';
import { named, read } from './read.ts';

async function merged(stored, paths: string[]) {
  const { works, notes } = await read(named(...paths), { enrolled: stored });
  const result = mergeDownload(stored, works);
  return { ...result, notes: [...notes, ...result.notes] };
}

const programsIn = ({ records }) => Object.fromEntries(records.map(({ name, source }) => [name, atob(source.base64)]));

describe("a further download from Blackboard, without Blackboard's notes", () => {
  const upload = (user: string, hour = 10) => `Exam_1_${user}_attempt_2027-01-15-${hour}-00-00_boggle.c`;
  const withoutPrefix = (...users: string[]) =>
    users.map((user) => recordOf(user, [], { lms: { system: 'blackboard', id: user } }));

  it.each([
    [['ng', 'ann_ng', 'bo'], []],
    [['ng', 'bo'], [expect.stringContaining('"ann_ng" and "ng" were taken for different students')]],
  ])('is cut where that of %j was', async (users, notes) => {
    const first = await merged(
      [],
      users.map((user) => upload(user)),
    );
    const second = await merged(first.records, [upload('ann_ng', 11)]);
    expect(programsIn(second)).toEqual({ ng: upload('ng'), bo: upload('bo'), ann_ng: upload('ann_ng', 11) });
    expect(second.notes).toEqual(notes);
  });

  it('goes by the usernames of a run that holds no prefix', async () => {
    const paths = [upload('van_ann'), upload('van_bo')];
    const result = await merged(withoutPrefix('van_ann', 'van_bo'), paths);
    expect(programsIn(result)).toEqual({ van_ann: paths[0], van_bo: paths[1] });
  });

  it('is refused if it fits two of those usernames', async () => {
    await expect(merged(withoutPrefix('ng', 'ann_ng'), [upload('ann_ng')])).rejects.toThrow(
      'could belong to "ann_ng" or "ng"',
    );
  });

  it.each([
    [['ann', 'bo'], ['Late_ann', 'Late_cy'], '"Late_ann" and "ann"'],
    [['s_ann', 's_bo'], ['s_ann', 't_cy'], '"s_ann" and "ann"'],
  ])('warns when %j and then %j give one student two rows', async (first, second, names) => {
    const { records } = await merged(
      [],
      first.map((name) => upload(name)),
    );
    const { notes } = await merged(
      records,
      second.map((name) => upload(name)),
    );
    expect(notes).toEqual([expect.stringContaining(`${names} were taken for different students`)]);
  });

  it('says which username it took, where nothing confirms it', async () => {
    const { notes } = await merged([], [upload('ann_ng')]);
    expect(notes).toEqual([expect.stringContaining('the username in "Exam_1_ann_ng" was taken to be "ng"')]);
  });
});

describe('a run that holds another reading of the same download', () => {
  it('gives the student the row of the attempt that counts, and names the other as a leftover', async () => {
    const [first, second] = ['902', '903'].map((clock) => `1-9 - Ann - Jan 15, 2027 ${clock} AM`);
    const stored = [recordOf(first), recordOf(second), recordOf('bo')];
    const result = await merged(stored, [`${first}/boggle.c`, `${second}/boggle.c`]);
    expect(result.records.map(({ name }) => name)).toEqual([first, 'Ann', 'bo']);
    expect(result.absent).toBe(1);
    expect(result.notes).toEqual([expect.stringContaining(`the row "${first}" is no student`)]);
  });

  it('names a question of a Canvas quiz that was taken for a student', async () => {
    const lms = { system: 'canvas', id: '55', prefix: 'li_bo104_question_55_77' } as const;
    const result = await merged([recordOf('li_bo104_question', [], { lms })], ['li_bo104_question_55_77_boggle.c']);
    expect(result.absent).toBe(0);
    expect(result.notes).toEqual([expect.stringContaining('an earlier reading of a file of li_bo.')]);
  });

  it("does not count those rows as classmates when it judges Autolab's name for every upload", async () => {
    const stems = ['a@example.edu_1_handin', 'a@example.edu_2_handin', 'b@example.edu_1_handin'];
    const stored = stems.map((stem) => recordOf(stem, [], { files: [`${stem}.c`], source: sourceOf('', `${stem}.c`) }));
    const { records } = await merged(
      stored,
      stems.map((stem) => `${stem}.c`),
    );
    const students = records.filter(({ lms }) => lms.system === 'autolab');
    expect(students.map(({ source }) => source.file)).toEqual(['boggle.c', 'boggle.c']);
  });
});
